import { readGltf } from '@facetry/formats/gltf/read-gltf.ts';
import { serveFamily } from './read-parcel.ts';

serveFamily(readGltf);
