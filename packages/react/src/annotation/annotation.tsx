import { placeAnnotation, type AnnotationPlace, type AnnotationTarget } from '@facetry/core';
import { useFrame, useThree } from '@react-three/fiber';
import { FiberProvider } from 'its-fine';
import { useLayoutEffect, useRef, useState, type CSSProperties, type ReactNode } from 'react';
import type { Group } from 'three';
import { useStage } from '../model/use-stage.ts';
import { DomContent } from './dom-content.tsx';

export interface AnnotationProps extends AnnotationTarget {
  /** While something covers its anchor, or that is cut away. Default 0.2. */
  hiddenOpacity?: number;
  /** Takes the place of the default look: a card with a tail that points at the anchor. */
  className?: string;
  style?: CSSProperties;
  /** Any DOM content. It keeps the React context around it. */
  children?: ReactNode;
}

const CARD: CSSProperties = {
  position: 'absolute',
  bottom: 12,
  transform: 'translateX(-50%)',
  width: 'max-content',
  maxWidth: 260,
  padding: '5px 10px',
  borderRadius: 8,
  background: 'var(--facetry-surface, #fff)',
  color: 'var(--facetry-text, #1c2330)',
  filter: 'drop-shadow(0 0 1px #0006) drop-shadow(0 3px 6px #0003)',
  font: '13px/1.4 system-ui, sans-serif',
};

const TAIL: CSSProperties = {
  position: 'absolute',
  top: 'calc(100% - 1px)',
  left: 'calc(50% - 7px)',
  width: 14,
  height: 13,
  background: 'inherit',
  clipPath: 'polygon(0 0, 100% 0, 50% 100%)',
};

function createPin(): HTMLDivElement {
  const pin = document.createElement('div');
  Object.assign(pin.style, { position: 'absolute', display: 'none', transition: 'opacity 0.2s' });
  return pin;
}

function movePin(pin: HTMLElement, place: AnnotationPlace | null, hiddenOpacity: number): void {
  pin.style.display = place ? '' : 'none';
  if (!place) return;
  pin.toggleAttribute('data-hidden', place.hidden);
  // What is too faint to read takes no input either, unless it is in use.
  pin.inert = place.hidden && hiddenOpacity < 1 && !pin.matches(':focus-within');
  Object.assign(pin.style, {
    left: `${100 * place.x}%`,
    top: `${100 * place.y}%`,
    zIndex: Math.round(1e6 * (1 - place.depth)),
    opacity: place.hidden ? hiddenOpacity : 1,
  });
}

/** Pins DOM content to a face, an atom or a point. It follows the model, and fades when hidden. */
export function Annotation(props: AnnotationProps): ReactNode {
  const { hiddenOpacity = 0.2, className, style, children } = props;
  const stage = useStage();
  const canvas = useThree(({ gl }) => gl.domElement);
  const getRoot = useThree(({ get }) => get);
  const holder = useRef<Group>(null);
  const [pin] = useState(createPin);

  const follow = (): void =>
    // By then the frame's other callbacks have moved what they move.
    queueMicrotask(() => {
      if (!holder.current) return;
      const view = { stage, camera: getRoot().camera, holder: holder.current };
      movePin(pin, placeAnnotation(view, props), hiddenOpacity);
    });
  useFrame(follow);
  useLayoutEffect(follow);
  useLayoutEffect(() => {
    const parent = canvas.parentElement!;
    // Nearer annotations cover further ones, but nothing else on the page.
    parent.style.isolation = 'isolate';
    parent.append(pin);
    return () => pin.remove();
  }, [canvas, pin]);

  return (
    <group ref={holder}>
      <FiberProvider>
        <DomContent container={pin}>
          <div className={className} style={className ? style : { ...CARD, ...style }}>
            {children}
            {!className && <span style={TAIL} />}
          </div>
        </DomContent>
      </FiberProvider>
    </group>
  );
}
