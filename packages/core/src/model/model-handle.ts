import type { AtomFrame, MeshData } from '@facetry/formats';
import type { IndexSet } from '../selection/index-set.ts';
import type { Engine } from './engine.ts';
import type { Model } from './model.ts';

/** The data behind a `<PickableMesh>` or an `<AtomCloud>`. Each call needs it to have loaded. */
export interface ModelHandle {
  /** An element's columns or values, by name. */
  describe(index: number): Promise<Record<string, number | string>>;
  /** The mesh or the current frame, in file order. Do not change it. */
  data(): Promise<MeshData | AtomFrame>;
  /** The atoms for which an expression, as `filter` takes it, holds. */
  query(expression: string): Promise<IndexSet>;
  /** Moves the atoms without a React render. The array may be reused as soon as this returns. */
  setPositions(positions: Float32Array): void;
}

export function modelHandle(model: Model): ModelHandle {
  const atoms = (): Required<Pick<Engine, 'query' | 'setPositions'>> => {
    if (model.loadedEngine.query) return model.engine as Required<Engine>;
    throw new Error(`The model "${model.objectId}" is a mesh, and this call needs atoms.`);
  };
  return {
    describe: async (index) => model.loadedEngine.describe(index),
    data: async () => model.loadedEngine.data(),
    query: async (expression) => atoms().query(expression),
    setPositions: (positions) => atoms().setPositions(positions),
  };
}
