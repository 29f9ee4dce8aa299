import type { WebGLRenderer } from 'three';

interface ShaderPair {
  vertexShader: string;
  fragmentShader: string;
}

/** What every pixel reads. With `copyShift` and a path's own, they fit SwiftShader's 31 varyings. */
const RELAYED = [
  ['viewport', 'scatter', 'rayStart', 'rayDirection', 'radius'],
  ['layerToView', 'normalToView', 'depthRow', 'wRow'],
  ['colorSource', 'plainColor', 'markRows', 'selectionColor'],
  ['materialAmbient', 'materialDiffuse', 'materialSpecular', 'materialEmissive'],
  ['materialScalars', 'shadingModel', 'lightAmbient', 'lightCount'],
].flat();
const OF_RAYS = ['gridSize', 'brickCounts', 'brickSize'];
const OF_TILES = ['tilePlace'];

/**
 * SwiftShader, which draws for Chromium where there is no GPU, checks the bounds of every uniform
 * that a pixel reads, and of no varying. A GPU reads uniforms faster than varyings.
 */
export function readsUniformsSlowly(renderer: WebGLRenderer): boolean {
  const gl = renderer.getContext();
  // Firefox names its renderer here, and warns of the extension.
  if (gl.getParameter(gl.RENDERER) !== 'WebKit WebGL') return false;
  const info = gl.getExtension('WEBGL_debug_renderer_info');
  return !!info && /SwiftShader/.test(gl.getParameter(info.UNMASKED_RENDERER_WEBGL) as string);
}

/** The same shaders, with the fragment stage's uniforms passed as flat varyings. For few vertices. */
export function relayUniforms(shaders: ShaderPair, tiles: boolean): ShaderPair {
  let { vertexShader, fragmentShader } = shaders;
  for (const name of [...RELAYED, ...(tiles ? OF_TILES : OF_RAYS)]) {
    const [uniform, type] = new RegExp(`uniform (\\w+) ${name};`).exec(fragmentShader)!;
    const varying = `${name}Relayed`;
    const input = `flat in ${type} ${varying};\n#define ${name} ${varying}\n`;
    fragmentShader = fragmentShader.replace(uniform, input);
    const output = `${vertexShader.includes(uniform) ? '' : uniform}flat out ${type} ${varying};`;
    vertexShader = vertexShader.replace(/void main\(\) ?\{/, `${output}$&${varying} = ${name};`);
  }
  return { vertexShader, fragmentShader };
}
