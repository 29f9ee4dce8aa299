import { NoBlending, ShaderMaterial, WebGLRenderTarget } from 'three';
import { Picture } from '../frame/picture.ts';
import { SCREEN_VERTEX } from '../frame/screen-passes.glsl.ts';
import { ScreenPasses } from '../frame/screen-passes.ts';
import { drawWithoutUi } from '../viewer/draw-without-ui.ts';
import type { Viewer } from '../viewer/viewer.ts';
import type { SceneDepth } from '../raster/depth-buffer.ts';

/** Bytes are the one format that every GPU reads back, so the float's bits go in four of them. */
const PACK_FRAGMENT = /* glsl */ `
uniform highp sampler2D depth;
uniform mat4 unproject;
void main() {
  ivec2 fromTop = ivec2(gl_FragCoord.x, float(textureSize(depth, 0).y) - gl_FragCoord.y);
  // A few steps further, so that rounding never puts a surface in front of itself.
  float z = texelFetch(depth, fromTop, 0).r + 4.0 / 16777216.0;
  vec4 point = unproject * vec4(0.0, 0.0, 2.0 * z - 1.0, 1.0);
  uint bits = floatBitsToUint(z >= 1.0 ? 3e38 : -point.z / point.w);
  gl_FragColor = vec4((uvec4(bits) >> uvec4(0, 8, 16, 24)) & 255u) / 255.0;
}`;

/** Draws the scene once, without gizmos, and reads its depth without holding up the page. */
export async function readSceneDepth(
  viewer: Viewer,
  width: number,
  height: number,
): Promise<SceneDepth> {
  const { renderer, camera } = viewer;
  const picture = new Picture(viewer.gpu, drawWithoutUi(viewer), viewer.picture.look);
  const passes = new ScreenPasses();
  const packed = new WebGLRenderTarget(width, height, { depthBuffer: false });
  const pack = new ShaderMaterial({
    vertexShader: SCREEN_VERTEX,
    fragmentShader: PACK_FRAGMENT,
    uniforms: { depth: { value: null }, unproject: { value: camera.projectionMatrixInverse } },
    blending: NoBlending,
  });
  try {
    picture.setSize(width, height);
    picture.drawFrame(camera, 1, 1, true);
    renderer.setRenderTarget(packed);
    passes.draw(renderer, pack, { depth: picture.depth.texture });
    renderer.setRenderTarget(null);
    const bytes = new Uint8Array(4 * width * height);
    await renderer.readRenderTargetPixelsAsync(packed, 0, 0, width, height, bytes);
    return { depths: new Float32Array(bytes.buffer), width, height };
  } finally {
    for (const resource of [picture, passes, packed, pack]) resource.dispose();
  }
}
