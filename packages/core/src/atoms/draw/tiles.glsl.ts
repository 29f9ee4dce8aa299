import { TILE_SIDE } from '../../raster/depth-tiles.ts';
import { RUN_BITS } from './screen-tiles.ts';

const TILE_UNIFORMS = /* glsl */ `
uniform highp isampler2D tiles;
// The scale and the offset from normalized device coordinates to the window's pixels.
uniform vec4 tilePlace;
`;

/** Two triangles for each run of tiles that `ScreenTiles` has listed. */
export const TILE_VERTEX_GLSL = /* glsl */ `
${TILE_UNIFORMS}
uniform ivec2 tileWindow;
flat out vec3 copyShift;

void main() {
  copyShift = vec3(0.0);
  int run = gl_VertexID / 6, corner = gl_VertexID % 3 + gl_VertexID % 6 / 3;
  int fields = texelFetch(tiles, ivec2(run % tileWindow.x, tileWindow.y + run / tileWindow.x), 0).r;
  ivec2 tile = (ivec2(fields) >> ivec2(${RUN_BITS} << (corner & 1), 0)) & ${2 ** RUN_BITS - 1};
  vec2 pixel = vec2(${TILE_SIDE} * (tile + ivec2(0, corner >> 1)));
  gl_Position = vec4((pixel - tilePlace.zw) / tilePlace.xy, 0.0, 1.0);
}
`;

/** `walk` as walk.glsl.ts has it, where the CPU has done the walking. */
export const TILES_GLSL = /* glsl */ `
${TILE_UNIFORMS}

int walk(vec3 from, vec3 along, vec2 pixel) {
  return texelFetch(tiles, ivec2(pixel * tilePlace.xy + tilePlace.zw), 0).r - 1;
}
`;
