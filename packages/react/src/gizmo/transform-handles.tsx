import { linksOf, type Model } from '@facetry/core';
import { PivotControls } from '@react-three/drei/web/pivotControls/index.js';
import { useFrame, useThree } from '@react-three/fiber';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Matrix4, type Group } from 'three';
import { useViewer, useViewerStore } from '../store/viewer-provider.tsx';
import { AXIS_COLORS } from './axis-colors.ts';
import { handleMatrix, settingsAfter, startDrag, type DragStart } from './model-transform.ts';
import type { TransformGizmoProps } from './transform-gizmo.tsx';

const UI = { ui: true };

export default function TransformHandles(props: TransformGizmoProps): ReactNode {
  const shown = useViewer(({ objects }) => {
    const entry = objects[props.objectId];
    return entry?.status === 'ready' && entry.visible !== false && entry.count > 0;
  });
  return shown && <Handles {...props} />;
}

function Handles({
  objectId,
  modes = ['move', 'turn', 'scale'],
  size = 80,
}: TransformGizmoProps): ReactNode {
  const store = useViewerStore();
  const getRoot = useThree((state) => state.get);
  const [matrix] = useState(() => new Matrix4());
  const handles = useRef<Group>(null);
  const drag = useRef<DragStart>(null);
  const findModel = (): Model | undefined =>
    [...linksOf(store).models].find(
      (it) => it.objectId === objectId && it.engine && it.stage.scene === getRoot().scene,
    );

  // Before drei's own callback, which sizes the handles by where they are.
  useFrame(() => {
    const model = findModel();
    if (!model) return;
    handleMatrix(model, matrix);
    handles.current!.matrixWorldNeedsUpdate = true;
  }, -1);

  // drei gives the camera back only on a release over a handle that still exists.
  useEffect(
    () => () => {
      const { controls } = getRoot();
      if (drag.current && controls) Object.assign(controls, { enabled: true });
    },
    [getRoot],
  );

  return (
    // It stays in world coordinates, even as a child of the model.
    <group userData={UI} matrixWorldAutoUpdate={false}>
      <PivotControls
        ref={handles}
        matrix={matrix}
        autoTransform={false}
        fixed
        scale={size}
        lineWidth={3}
        depthTest={false}
        axisColors={AXIS_COLORS}
        hoveredColor="#ffb400"
        disableAxes={!modes.includes('move')}
        disableSliders={!modes.includes('move')}
        disableRotations={!modes.includes('turn')}
        disableScaling={!modes.includes('scale')}
        onDragStart={({ component }) => (drag.current = startDrag(findModel()!, component))}
        onDrag={(_local, _localChange, _world, worldChange) => {
          const parent = findModel()?.parent?.matrixWorld;
          if (!parent || !drag.current) return;
          const change = parent.clone().invert().multiply(worldChange).multiply(parent);
          const evenly = (getRoot().internal.lastEvent.current as PointerEvent).shiftKey;
          store.getState().setObject(objectId, settingsAfter(drag.current, change, evenly));
        }}
        onDragEnd={() => (drag.current = null)}
      />
    </group>
  );
}
