import {
  Color,
  Plane,
  ShaderMaterial,
  Vector2,
  Vector4,
  type Camera,
  type Object3D,
  type ShaderMaterialParameters,
} from 'three';
import { LightUniforms } from '../lighting/light-uniforms.ts';
import { toColor, type ColorValue } from './color.ts';
import { MarkTextures } from './mark-textures.ts';
import { DEFAULT_MATERIAL, type MaterialSettings } from './material.ts';
import { MAX_CLIP_PLANES } from './shading.glsl.ts';

const viewPlane = new Plane();

/** Sets or clears a define, and recompiles only if that changed it. */
export function setDefine(material: ShaderMaterial, name: string, on: boolean): void {
  if (on === name in material.defines) return;
  if (on) material.defines[name] = '';
  else delete material.defines[name];
  material.needsUpdate = true;
}

/** The uniforms and defines of `SHADING_GLSL` for one model, shared by all its materials. */
export class Shading {
  readonly marks = new MarkTextures();
  readonly lights = new LightUniforms();
  readonly uniforms = {
    ...this.marks.uniforms,
    ...this.lights.uniforms,
    materialAmbient: { value: new Color() },
    materialDiffuse: { value: new Color() },
    materialSpecular: { value: new Color() },
    materialEmissive: { value: new Color() },
    materialScalars: { value: new Vector4() },
    shadingModel: { value: new Vector2() },
    clipPlanes: { value: new Float32Array(4 * MAX_CLIP_PLANES) },
    clipPlaneCount: { value: 0 },
  };

  readonly #materials = new Set<ShaderMaterial>();
  #pbr = false;

  /** Whether the material lets what is behind it show. */
  get translucent(): boolean {
    return this.uniforms.materialScalars.value.w < 1;
  }

  /** A material whose shading uniforms and defines are kept current until it is disposed. */
  createMaterial(parameters: ShaderMaterialParameters): ShaderMaterial {
    const uniforms = { ...this.uniforms, ...parameters.uniforms };
    const material = new ShaderMaterial({ toneMapped: false, ...parameters, uniforms });
    this.#materials.add(material);
    material.addEventListener('dispose', () => this.#materials.delete(material));
    return material;
  }

  setMaterial(settings: MaterialSettings = {}, selectionColor: ColorValue = '#ff2e93'): void {
    const pick = <K extends keyof typeof DEFAULT_MATERIAL>(
      key: K,
    ): NonNullable<MaterialSettings[K]> =>
      (settings[key] ?? DEFAULT_MATERIAL[key]) as NonNullable<MaterialSettings[K]>;
    const { uniforms } = this;
    const specular = settings.specular ?? (settings.specularMap ? 'white' : pick('specular'));
    toColor(settings.ambient ?? pick('diffuse'), uniforms.materialAmbient.value);
    toColor(pick('diffuse'), uniforms.materialDiffuse.value);
    toColor(specular, uniforms.materialSpecular.value);
    toColor(pick('emissive'), uniforms.materialEmissive.value);
    toColor(selectionColor, uniforms.selectionColor.value);
    const scalars = (['shininess', 'metalness', 'roughness', 'opacity'] as const).map(pick);
    uniforms.materialScalars.value.fromArray(scalars);
    uniforms.shadingModel.value.set(+(settings.model === 'phong'), +(settings.model === 'unlit'));
    this.#pbr = settings.model === 'pbr';
  }

  /** Call before each draw. The planes are in world space. */
  prepare(scene: Object3D, camera: Camera, planes: readonly Plane[]): void {
    this.lights.gather(scene, camera);
    this.uniforms.clipPlaneCount.value = planes.length;
    planes.forEach((plane, i) => {
      const { normal, constant } = viewPlane.copy(plane).applyMatrix4(camera.matrixWorldInverse);
      this.uniforms.clipPlanes.value.set([...normal, constant], 4 * i);
    });
    for (const material of this.#materials) {
      setDefine(material, 'PBR', this.#pbr);
      setDefine(material, 'CLIPPED', planes.length > 0);
    }
  }

  dispose(): void {
    this.marks.dispose();
  }
}
