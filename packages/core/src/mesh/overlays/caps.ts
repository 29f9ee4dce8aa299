import type { Vec3 } from '@facetry/formats';
import {
  BufferAttribute,
  BufferGeometry,
  Color,
  DoubleSide,
  Group,
  Mesh,
  NoBlending,
  NormalBlending,
  Vector3,
  type Plane,
  type ShaderMaterial,
} from 'three';
import type { EngineHit, PickQuery } from '../../model/engine.ts';
import { toColor } from '../../shading/color.ts';
import { elementColor, hasElementColors } from '../build/element-colors.ts';
import { partOf } from '../build/triangles.ts';
import { PLAIN_COLOR } from '../draw/batch-look.ts';
import { ownersOf } from '../mesh-elements.ts';
import { CAP_FRAGMENT, CAP_VERTEX } from './caps.glsl.ts';
import { covers, fillLoops, nearestFace, type Filling } from './fill-loops.ts';
import type { Ground } from './overlays.ts';
import { sectionLoops } from './section-loops.ts';

interface Cap {
  /** In file coordinates. */
  plane: Plane;
  fillings: Filling[];
  geometry: BufferGeometry;
}

/**
 * Fills the cuts that clip planes make in solids. Caps are triangles, so they need no stencil
 * buffer and no further pass over the mesh, and they are picked exactly.
 */
export class Caps {
  readonly object = new Group();
  readonly #ground: Ground;
  readonly #uniforms = { capColor: { value: new Color() }, tinted: { value: false } };
  readonly #materials: ShaderMaterial[] = [];
  #caps: Cap[] = [];
  #madeFor: unknown[] = [];

  constructor(ground: Ground) {
    this.#ground = ground;
  }

  prepare(): void {
    const { host, faces, materials } = this.#ground;
    const { capColor } = host.settings;
    const { materialDiffuse, painted } = materials.looks[0].uniforms;
    const { color = materialDiffuse.value } = (host.ownMaterial ?? {}) as { color?: Color };
    if (capColor === undefined) this.#uniforms.capColor.value.copy(color);
    else toColor(capColor, this.#uniforms.capColor.value);
    this.#uniforms.tinted.value =
      capColor === undefined && painted.value && hasElementColors(faces.mesh);
    this.object.clear();
    this.#current().forEach(({ geometry }, i) => {
      const uniforms = { ...this.#uniforms, ownPlane: { value: i } };
      const shaders = { uniforms, vertexShader: CAP_VERTEX, fragmentShader: CAP_FRAGMENT };
      const material = (this.#materials[i] ??= host.shading.createMaterial({
        ...shaders,
        side: DoubleSide,
        forceSinglePass: true,
      }));
      const transparent = host.shading.translucent;
      material.setValues({
        transparent,
        depthWrite: !transparent,
        blending: transparent ? NormalBlending : NoBlending,
      });
      this.object.add(new Mesh(geometry, material));
    });
  }

  /** The hit's index is that of the nearest face on the cap's rim. */
  pick({ ray, far }: PickQuery): EngineHit | null {
    const { host, faces } = this.#ground;
    for (const { plane, fillings } of this.#current()) {
      const distance = ray.distanceToPlane(plane);
      if (distance === null || distance > far || plane.normal.dot(ray.direction) <= 0) continue;
      const point = ray.at(distance, new Vector3());
      if (host.clipPlanes.some((other) => !other.equals(plane) && other.distanceToPoint(point) < 0))
        continue;
      const local = point.clone().sub(new Vector3(...faces.mesh.origin));
      const filling = fillings.findLast((each) => covers(each, local));
      if (!filling) continue;
      const index = nearestFace(filling, local);
      const normal = plane.normal.clone().negate().toArray();
      return {
        kind: 'face',
        cap: true,
        index,
        point: point.toArray(),
        normal,
        ...ownersOf(faces.mesh, index),
      };
    }
    return null;
  }

  dispose(): void {
    for (const { geometry } of this.#caps) geometry.dispose();
    for (const material of this.#materials) material.dispose();
  }

  /** A plane that has not moved keeps its cap. */
  #current(): Cap[] {
    const { host, faces } = this.#ground;
    const { caps, wireframe, cull } = host.settings;
    const openings = this.#ground.openings();
    const inputs = [caps, faces.visibility.hiddenParts];
    const reusable = inputs.every((input, i) => input === this.#madeFor[i]) ? this.#caps : [];
    const planes =
      !openings || caps === false || wireframe === 'only' || cull === 'both' ? [] : host.clipPlanes;
    const next = planes.map(
      (plane) => reusable.find((cap) => cap.plane.equals(plane)) ?? this.#cut(plane, openings!),
    );
    for (const cap of this.#caps) if (!next.includes(cap)) cap.geometry.dispose();
    this.#madeFor = inputs;
    return (this.#caps = next);
  }

  #cut(plane: Plane, openings: Int32Array): Cap {
    const { host, faces } = this.#ground;
    const { parts, origin } = faces.mesh;
    const hidden = faces.visibility.hiddenParts;
    // Parts that are open by themselves may close one another, as a solid in several materials does.
    const restIsSolid =
      host.settings.caps ||
      openings.reduce((rest, hash, part) => (hidden?.[part] ? rest : rest ^ hash), 0) === 0;
    const solidOf = (face: number): number | undefined => {
      const part = parts ? partOf(parts, face) : 0;
      if (hidden?.[part]) return undefined;
      return openings[part] === 0 ? part : restIsSolid ? -1 : undefined;
    };
    const local = plane.clone().translate(new Vector3(...origin).negate());
    const fillings = sectionLoops(faces, local, solidOf).flatMap((loops) =>
      fillLoops(loops, plane.normal),
    );
    return {
      plane,
      fillings,
      geometry: this.#geometryOf(fillings, plane.normal.clone().negate().toArray()),
    };
  }

  #geometryOf(fillings: Filling[], normal: Vec3): BufferGeometry {
    const {
      faces: { mesh },
      layout: { shift },
    } = this.#ground;
    const length = 3 * fillings.reduce((sum, { triangles }) => sum + triangles.length, 0);
    const arrays = {
      position: new Float32Array(length),
      normal: new Float32Array(length),
      color: new Float32Array(length),
    };
    const color = new Float64Array(3);
    let at = 0;
    for (const { points, faces, triangles } of fillings) {
      elementColor(mesh, faces[0], mesh.indices[3 * faces[0]], PLAIN_COLOR, color);
      for (const corner of triangles) {
        for (let k = 0; k < 3; k++, at++) {
          arrays.position[at] = points[3 * corner + k] - shift[k];
          arrays.normal[at] = normal[k];
          arrays.color[at] = color[k];
        }
      }
    }
    const geometry = new BufferGeometry();
    for (const [name, array] of Object.entries(arrays))
      geometry.setAttribute(name, new BufferAttribute(array, 3));
    return geometry;
  }
}
