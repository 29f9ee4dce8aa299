import { Mesh, MeshPhongMaterial } from 'three';
import { MeshBVH } from 'three-mesh-bvh';
import { PLYLoader } from 'three/examples/jsm/loaders/PLYLoader.js';
import { servePage } from '../serve-page.ts';
import { threeStage } from './three-stage.ts';

// The tree is built because a pickable picture needs it. The pick row is against the plain raycast.
servePage((host) => {
  const stage = threeStage(host);
  return {
    ...stage,
    async load({ file }) {
      const geometry = new PLYLoader().parse(await file!.arrayBuffer());
      geometry.computeVertexNormals();
      geometry.boundsTree = new MeshBVH(geometry);
      stage.scene.add(new Mesh(geometry, new MeshPhongMaterial({ color: '#b8bcc4' })));
    },
  };
});
