import {
  BufferAttribute,
  Color,
  GreaterDepth,
  Group,
  InstancedBufferGeometry,
  LineSegments,
  Sphere,
  Vector3,
  type ShaderMaterial,
} from 'three';
import type { DrawView } from '../../model/engine.ts';
import { CLIP_GLSL } from '../../shading/shading.glsl.ts';
import { setDefine } from '../../shading/shading.ts';
import { move } from '../../workers/move.ts';
import { WorkerPool } from '../../workers/worker-pool.ts';
import { HIDDEN_PARTS_GLSL } from '../draw/surface.glsl.ts';
import { copyArrays } from '../sliced-work.ts';
import type { Lines } from './find-edges.ts';
import type { EdgesWorker } from './mesh-edges.worker.ts';
import type { Ground } from './overlays.ts';

const pool = new WorkerPool<EdgesWorker>({
  name: 'mesh-edges',
  load: () => import('./mesh-edges.worker.ts?worker&inline'),
});

/** Open, non-manifold and flipped. */
const DEFECT_COLORS = ['#ff2020', '#ffc400', '#1f6bff'];
/** More defects than this are drawn thin, for they would cover the model and slow it down. */
const MOST_BOLD = 50_000;

const VERTEX = /* glsl */ `
${HIDDEN_PARTS_GLSL}
// The size of a pixel in clip space, and how many of them lines come toward the eye.
uniform vec3 pixel;
out vec3 viewPoint;

void main() {
  viewPoint = (modelViewMatrix * vec4(position, 1.0)).xyz;
  float lift = pixel.z * pixel.y / projectionMatrix[1][1];
  vec3 lifted = isOrthographic ? viewPoint + vec3(0.0, 0.0, lift) : viewPoint * (1.0 - lift);
  gl_Position = projectionMatrix * vec4(lifted, 1.0);
  // WebGL draws lines one pixel wide, so further instances lie on the four sides of the first.
  vec2 side = vec2(equal(ivec2(gl_InstanceID), ivec2(1, 2))) - vec2(equal(ivec2(gl_InstanceID), ivec2(3, 4)));
  gl_Position.xy += side * pixel.xy * gl_Position.w;
  hideParts();
}
`;

const FRAGMENT = /* glsl */ `
${CLIP_GLSL}
uniform vec3 edgeColor;
uniform float opacity;
in vec3 viewPoint;

void main() {
  if (clipped(viewPoint)) discard;
  gl_FragColor = linearToOutputTexel(vec4(edgeColor, opacity));
}
`;

/** Lines on a mesh. Defects are bold, and show faintly through what covers them. */
export class EdgeLines {
  readonly object = new Group();
  readonly #ground: Ground;
  readonly #pixel = { value: new Vector3() };
  readonly #lines: LineSegments<InstancedBufferGeometry, ShaderMaterial>[] = [];

  constructor(ground: Ground, sets: Lines[], defects: boolean) {
    this.#ground = ground;
    sets.forEach(({ positions, parts }, i) => {
      if (parts.length === 0) return;
      const geometry = new InstancedBufferGeometry();
      geometry.setAttribute('position', new BufferAttribute(positions, 3));
      geometry.setAttribute('partIndex', new BufferAttribute(parts, 1));
      geometry.instanceCount = defects && parts.length <= 2 * MOST_BOLD ? 5 : 1;
      geometry.boundingSphere = new Sphere();
      const color = defects
        ? { value: new Color(DEFECT_COLORS[i]) }
        : ground.materials.uniforms.edgeColor;
      this.#add(geometry, color, 1).renderOrder = 1 + +defects;
      if (!defects) return;
      const { material } = this.#add(geometry, color, 0.12);
      material.setValues({ transparent: true, depthWrite: false, depthFunc: GreaterDepth });
    });
  }

  prepare({ width, height, pixelError }: DrawView): void {
    this.#pixel.value.set(2 / width, 2 / height, 1.5 + 2 * pixelError);
    const hiding = !!this.#ground.materials.hidden.flags;
    for (const { material } of this.#lines) setDefine(material, 'HIDDEN_PARTS', hiding);
  }

  dispose(): void {
    for (const { geometry, material } of this.#lines) {
      geometry.dispose();
      material.dispose();
    }
  }

  #add(
    geometry: InstancedBufferGeometry,
    edgeColor: { value: Color },
    opacity: number,
  ): LineSegments<InstancedBufferGeometry, ShaderMaterial> {
    const { host, materials } = this.#ground;
    const uniforms = {
      edgeColor,
      opacity: { value: opacity },
      pixel: this.#pixel,
      hiddenParts: materials.hidden.uniform,
    };
    const material = host.shading.createMaterial({
      uniforms,
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
    });
    const lines = Object.assign(new LineSegments(geometry, material), { frustumCulled: false });
    this.#lines.push(lines);
    this.object.add(lines);
    return lines;
  }
}

export async function createEdgeLines(
  ground: Ground,
  kind: number | 'defects',
  signal: AbortSignal,
): Promise<EdgeLines> {
  const { positions, indices, parts } = ground.faces.mesh;
  const { calls, close } = pool.open({ size: positions.byteLength + indices.byteLength, signal });
  try {
    const mesh = move({ ...(await copyArrays({ positions, indices }, signal)), parts });
    return new EdgeLines(
      ground,
      await calls.find(mesh, kind, ground.layout.shift),
      kind === 'defects',
    );
  } finally {
    close();
  }
}
