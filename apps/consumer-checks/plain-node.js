// Runs in an app that has installed the package, with no bundler or loader.
import { readFileSync } from 'node:fs';
import { ModelViewer, ReadError } from 'facetry';
import { analyzeMesh, readAtoms, readMesh } from 'facetry/formats';
import 'facetry/panels';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';

const meshes = ['plate.stl', 'plate.3mf', 'draco.gltf'].map((name) => readMesh(readFileSync(name)));
const atoms = await readAtoms(readFileSync('chain.xyz'));

console.log(
  JSON.stringify({
    areas: (await Promise.all(meshes)).map((mesh) => analyzeMesh(mesh).area),
    elements: [...(await atoms.frame(0)).elements],
    sharesReadError: await readMesh(new Uint8Array(0)).catch((error) => error instanceof ReadError),
    html: renderToString(createElement(ModelViewer, { src: '/plate.stl', label: 'Plate' })),
  }),
);
