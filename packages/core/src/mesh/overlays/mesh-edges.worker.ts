import type { Vec3 } from '@facetry/formats';
import { move } from '../../workers/move.ts';
import { serveSessions } from '../../workers/serve-sessions.ts';
import { defectEdges, featureEdges, type EdgeMesh, type Lines } from './find-edges.ts';

export interface EdgesWorker {
  /** A number asks for the feature edges at that angle. */
  find(mesh: EdgeMesh, kind: number | 'defects', shift: Vec3): Lines[];
}

serveSessions((): EdgesWorker => ({
  find: (mesh, kind, shift) =>
    move(kind === 'defects' ? defectEdges(mesh, shift) : [featureEdges(mesh, kind, shift)]),
}));
