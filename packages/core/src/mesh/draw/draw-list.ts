import {
  CullFaceBack,
  CullFaceFront,
  Group,
  Mesh,
  type BufferGeometry,
  type Material,
  type Plane,
  type WebGLRenderer,
} from 'three';

export interface Draw {
  geometry: BufferGeometry;
  material: Material;
  /** Whether the clockwise faces are drawn, in place of the others, by a material with `FrontSide`. */
  clockwise?: boolean;
  /** In world space, for a material that is not ours. */
  clipPlanes?: Plane[];
  order?: number;
}

/** `BackSide` would turn `gl_FrontFacing` round and compile a second program; this does neither. */
class DrawMesh extends Mesh {
  draw!: Draw;
  #planesBefore: Plane[] | null = null;

  override onBeforeRender(renderer: WebGLRenderer): void {
    const { clockwise, clipPlanes, material } = this.draw;
    if (clockwise) renderer.state.setCullFace(CullFaceFront);
    this.#planesBefore = material.clippingPlanes;
    if (clipPlanes) material.clippingPlanes = [...clipPlanes, ...(this.#planesBefore ?? [])];
  }

  override onAfterRender(renderer: WebGLRenderer): void {
    if (this.draw.clockwise) renderer.state.setCullFace(CullFaceBack);
    this.draw.material.clippingPlanes = this.#planesBefore;
  }
}

/** The draw calls of one pass. Only they are in the scene, so thousands of idle pieces cost nothing. */
export class DrawList extends Group {
  readonly #meshes: DrawMesh[] = [];

  set(draws: Draw[]): void {
    this.children = draws.map((draw, i) => {
      const { geometry, material, order = 0 } = draw;
      const mesh = (this.#meshes[i] ??= new DrawMesh(geometry, material));
      return Object.assign(mesh, {
        draw,
        geometry,
        material,
        renderOrder: order,
        parent: this,
        frustumCulled: false,
      });
    });
    this.#meshes.length = draws.length;
  }
}
