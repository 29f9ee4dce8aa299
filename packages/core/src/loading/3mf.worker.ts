import { read3mf } from '@facetry/formats/3mf/read-3mf.ts';
import { serveFamily } from './read-parcel.ts';

serveFamily(read3mf);
