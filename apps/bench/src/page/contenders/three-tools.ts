import {
  Box2,
  BufferAttribute,
  BufferGeometry,
  DoubleSide,
  Matrix4,
  PerspectiveCamera,
  Ray,
  Vector2,
  Vector3,
  type Box3,
} from 'three';
import {
  CONTAINED,
  INTERSECTED,
  MeshBVH,
  NOT_INTERSECTED,
  type ShapecastIntersection,
} from 'three-mesh-bvh';
import { cadPart, scan } from '../../scenes/mesh-scenes.ts';
import { lassoOf, serveTools, type Point } from '../tool-page.ts';
import { boundsOf, FOV, HEIGHT, orbit, WIDTH } from '../views.ts';

function encloses(lasso: Point[], x: number, y: number): boolean {
  let inside = false;
  for (let i = 0, j = lasso.length - 1; i < lasso.length; j = i++) {
    const a = lasso[i];
    const b = lasso[j];
    if (a[1] > y !== b[1] > y && x < a[0] + ((y - a[1]) * (b[0] - a[0])) / (b[1] - a[1])) {
      inside = !inside;
    }
  }
  return inside;
}

// A shapecast that accepts whole boxes, and a ray to each centroid for "only what is visible".
serveTools(async ({ scene, count }) => {
  const { positions, indices } = (scene === 'scan' ? scan : cadPart)(count);
  const geometry = new BufferGeometry().setIndex(new BufferAttribute(indices, 1));
  const bvh = new MeshBVH(geometry.setAttribute('position', new BufferAttribute(positions, 3)));
  const view = orbit(boundsOf(positions), 'far', 0);
  const camera = new PerspectiveCamera(FOV, WIDTH / HEIGHT, view.near, view.far);
  camera.position.fromArray(view.position);
  camera.up.fromArray(view.up);
  camera.lookAt(...view.target);
  camera.updateMatrixWorld();
  const toPixels = new Matrix4()
    .makeScale(WIDTH / 2, -HEIGHT / 2, 1)
    .setPosition(WIDTH / 2, HEIGHT / 2, 0)
    .multiply(camera.projectionMatrix)
    .multiply(camera.matrixWorldInverse);
  const [point, centre, pixel, rect] = [new Vector3(), new Vector3(), new Vector2(), new Box2()];
  const ray = new Ray(camera.position);

  function select(lasso: Point[], through: boolean): void {
    const corners = lasso.map((corner) => new Vector2(...corner));
    const edges = corners.map((from, n) => new Box2().setFromPoints([from, corners.at(n - 1)!]));
    const faces: number[] = [];
    bvh.shapecast({
      intersectsBounds({ min, max }: Box3): ShapecastIntersection {
        rect.makeEmpty();
        for (let i = 0; i < 8; i++) {
          point.set((i & 1 ? max : min).x, (i & 2 ? max : min).y, (i & 4 ? max : min).z);
          rect.expandByPoint(pixel.copy(point.applyMatrix4(toPixels)));
        }
        if (edges.some((edge) => edge.intersectsBox(rect))) return INTERSECTED;
        return encloses(lasso, rect.min.x, rect.min.y) ? CONTAINED : NOT_INTERSECTED;
      },
      intersectsTriangle(triangle, face, contained) {
        if (!contained) {
          triangle.getMidpoint(point).applyMatrix4(toPixels);
          if (!encloses(lasso, point.x, point.y)) return;
        }
        if (!through) ray.lookAt(triangle.getMidpoint(centre));
        if (through || bvh.raycastFirst(ray, DoubleSide)?.faceIndex === face) faces.push(face);
      },
    });
    if (faces.length === 0) throw new Error('the lasso selected nothing');
  }

  return {
    Lasso: (index) => select(lassoOf(index), false),
    'Lasso through': (index) => select(lassoOf(index), true),
  };
});
