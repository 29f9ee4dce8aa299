import type { Vec3 } from 'facetry';
import { RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { MathUtils } from 'three';
import { Button } from '../controls/button.tsx';
import { VectorField } from '../controls/number-fields.tsx';
import { ObjectPanel, type BodyProps, type ObjectPanelProps } from '../frame/object-panel.tsx';
import { useMessages } from '../frame/panels-provider.tsx';

function Body({ entry, set }: BodyProps): ReactNode {
  const t = useMessages();
  const { position = [0, 0, 0], rotation = [0, 0, 0], scale = 1 } = entry;
  return (
    <>
      <VectorField label={t.position} value={position} onChange={(to) => set({ position: to })} />
      <VectorField
        label={t.rotation}
        step={5}
        value={rotation.map(MathUtils.radToDeg) as Vec3}
        onChange={(to) => set({ rotation: to.map(MathUtils.degToRad) as Vec3 })}
      />
      <VectorField
        label={t.scale}
        step={0.1}
        value={typeof scale === 'number' ? [scale, scale, scale] : scale}
        // A model flattened to nothing has no inverse to pick with.
        onChange={(to) => to.every(Boolean) && set({ scale: to })}
      />
      <Button
        label={t.reset(t.transform)}
        icon={RotateCcw}
        onClick={() => set({ position: undefined, rotation: undefined, scale: undefined })}
      />
    </>
  );
}

/** Moves, turns and scales a model by numbers. */
export function TransformPanel(panel: ObjectPanelProps): ReactNode {
  return <ObjectPanel title={useMessages().transform} {...panel} body={Body} />;
}
