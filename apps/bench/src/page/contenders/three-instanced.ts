import { Color, InstancedMesh, Matrix4, MeshPhongMaterial, SphereGeometry } from 'three';
import { colorOf, radiusOf } from '../contender.ts';
import { servePage } from '../serve-page.ts';
import { threeStage } from './three-stage.ts';

servePage((host) => {
  const stage = threeStage(host);
  return {
    ...stage,
    async load({ atoms }) {
      const scene = atoms!;
      const { count, positions } = scene;
      // Eighty triangles: about the fewest that pass for a sphere.
      const spheres = new InstancedMesh(
        new SphereGeometry(1, 8, 6),
        new MeshPhongMaterial(),
        count,
      );
      const [matrix, color] = [new Matrix4(), new Color()];
      for (let atom = 0; atom < count; atom++) {
        const radius = radiusOf(scene, atom);
        matrix.makeScale(radius, radius, radius);
        matrix.setPosition(positions[3 * atom], positions[3 * atom + 1], positions[3 * atom + 2]);
        spheres.setMatrixAt(atom, matrix);
        spheres.setColorAt(atom, color.setHex(colorOf(scene, atom)));
      }
      spheres.computeBoundingSphere();
      stage.scene.add(spheres);
    },
  };
});
