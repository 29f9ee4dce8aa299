import { orientationOf, watch, type ViewerHandle } from '@facetry/core';
import type { Vec3 } from '@facetry/formats';
import {
  useLayoutEffect,
  useRef,
  type CSSProperties,
  type MouseEvent,
  type ReactNode,
} from 'react';
import { Vector3 } from 'three';
import type { ViewerMessages } from '../model-viewer/messages.ts';
import { useViewerStore } from '../store/viewer-provider.tsx';
import { AXIS_COLORS } from './axis-colors.ts';

/** In CSS pixels. */
const [ARM, KNOB] = [31, 20];

const ENDS = [1, -1].flatMap((sign) =>
  ['X', 'Y', 'Z'].map((letter, axis) => ({
    name: `${sign > 0 ? '+' : '−'}${letter}`,
    direction: new Vector3().setComponent(axis, sign),
    color: AXIS_COLORS[axis],
    letter: sign > 0 ? letter : null,
  })),
);

const CENTRE: CSSProperties = {
  position: 'absolute',
  right: ARM + KNOB,
  bottom: ARM + KNOB,
  isolation: 'isolate',
  userSelect: 'none',
};

const SPOKE: CSSProperties = {
  position: 'absolute',
  left: 0,
  top: -1,
  height: 2,
  transformOrigin: '0 50%',
  pointerEvents: 'none',
};

const BUTTON: CSSProperties = {
  all: 'unset',
  position: 'absolute',
  left: -KNOB / 2,
  top: -KNOB / 2,
  width: KNOB,
  height: KNOB,
  boxSizing: 'border-box',
  borderRadius: '50%',
  color: '#fff',
  font: `700 11px/${KNOB}px system-ui, sans-serif`,
  textAlign: 'center',
  cursor: 'pointer',
};

interface OrientationGizmoProps {
  viewer: ViewerHandle;
  messages: ViewerMessages;
}

/** The world's axes in a corner. Being DOM, it costs no draw and is in no screenshot. */
export default function OrientationGizmo({ viewer, messages }: OrientationGizmoProps): ReactNode {
  const store = useViewerStore();
  const centre = useRef<HTMLDivElement>(null);
  const inView = (direction: Vector3): Vector3 =>
    direction.clone().applyMatrix4(orientationOf(store.getState().camera).transpose());

  useLayoutEffect(() => {
    const buttons = centre.current!.querySelectorAll('button');
    const spokes = centre.current!.querySelectorAll('span');
    const place = (): void =>
      ENDS.forEach(({ direction }, end) => {
        const { x, y, z } = inView(direction);
        const zIndex = Math.round(100 * z);
        Object.assign(buttons[end].style, { translate: `${ARM * x}px ${-ARM * y}px`, zIndex });
        Object.assign(spokes[end]?.style ?? {}, {
          width: `${ARM * Math.hypot(x, y)}px`,
          rotate: `${Math.atan2(-y, x)}rad`,
          zIndex: Math.min(zIndex, 0) - 1,
        });
      });
    return watch(store, ({ camera }) => camera, place);
  });

  const lookFrom = (direction: Vector3, { currentTarget }: MouseEvent): void => {
    // The far end hides behind the one that faces us, so a second click goes there.
    const from: Vec3 = direction
      .clone()
      .multiplyScalar(inView(direction).z > 0.9999 ? -1 : 1)
      .toArray();
    viewer.setView(from, { fit: false });
    currentTarget.parentElement!.parentElement!.focus({ preventScroll: true });
  };

  return (
    <div ref={centre} style={CENTRE}>
      {ENDS.map(
        ({ name, color, letter }) =>
          letter && <span key={name} style={{ ...SPOKE, background: color }} />,
      )}
      {ENDS.map(({ name, direction, color, letter }) => (
        <button
          key={name}
          type="button"
          // The viewer's number keys do the same, without six more stops for Tab.
          tabIndex={-1}
          aria-label={messages.viewFrom(name)}
          title={messages.viewFrom(name)}
          style={{
            ...BUTTON,
            background: letter ? color : `${color}40`,
            boxShadow: `inset 0 0 0 1.5px ${color}`,
          }}
          onClick={(event) => lookFrom(direction, event)}
        >
          {letter}
        </button>
      ))}
    </div>
  );
}
