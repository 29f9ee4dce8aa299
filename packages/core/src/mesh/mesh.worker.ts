import { runReader } from '@facetry/formats/mesh/reader.ts';
import { readStl } from '@facetry/formats/mesh/stl/read-stl.ts';
import { serveMeshes } from './serve-meshes.ts';

serveMeshes((input, options) => runReader(readStl, input, options));
