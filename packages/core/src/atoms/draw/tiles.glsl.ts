/** `walk` as walk.glsl.ts has it, over the list that `TileLists` made for the pixel's tile. */
export const TILES_GLSL = /* glsl */ `
uniform isampler2D tiles;
// The scale and the offset from normalized device coordinates to tiles.
uniform vec4 tilePlace;
uniform vec2 tileCounts;

int walk(vec3 from, vec3 along, vec2 pixel) {
  vec2 tile = clamp(floor(pixel * tilePlace.xy + tilePlace.zw), vec2(0.0), tileCounts - 1.0);
  int at = int(tile.x + tileCounts.x * tile.y), found = -1, row;
  float nearest = MISS;
  do {
    ivec4 list = texel(tiles, at);
    do {
      int record = max(list.x - 1, 0);
      float away = meet(record, from, along, row).w;
      found += (record - found) & (floatBitsToInt(away - nearest) >> 31);
      nearest = min(nearest, away);
      list = ivec4(list.yzw, 0);
    } while (list.x > 0);
    at = -list.x;
  } while (at > 0);
  return found;
}
`;
