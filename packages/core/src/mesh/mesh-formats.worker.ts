import { readPlainMesh } from '@facetry/formats/mesh/read-plain.ts';
import { serveMeshes } from './serve-meshes.ts';

serveMeshes(readPlainMesh);
