import { BRICK_BORDER } from '../grid/cell-layout.ts';
import { HEADER_TEXELS } from '../grid/grid.ts';

/**
 * `walk` finds the nearest record that a ray meets, or -1, in the texels that `GridTexels` describes.
 * Loops test at their end and bodies avoid branches: a CPU renderer runs both sides of a branch, and
 * a loop's body once more after its test has failed.
 */
export const WALK_GLSL = /* glsl */ `
uniform isampler2D table;
uniform isampler2D cells;
uniform vec3 gridSize;
uniform vec3 brickCounts;
uniform float brickSize;
// How far past a cut a kept primitive can reach.
uniform float overhang;

// Sound data never takes this many rounds of a loop.
const int MOST_ROUNDS = 1 << 18;

struct Ray {
  vec3 from;
  vec3 along;
  vec3 perLength;
  // 1 on each axis along which it rises, else 0.
  vec3 rising;
  // With along, an orthonormal basis.
  vec3 u;
  vec3 v;
};

float least(vec3 v) {
  return min(v.x, min(v.y, v.z));
}

Ray makeRay(vec3 from, vec3 along) {
  vec3 rising = step(0.0, along), sense = 2.0 * rising - 1.0;
  // Duff and others 2017, "Building an orthonormal basis, revisited".
  float a = -1.0 / (sense.z + along.z), b = along.x * along.y * a;
  vec3 u = vec3(1.0 + sense.z * along.x * along.x * a, sense.z * b, -sense.z * along.x);
  vec3 v = vec3(b, sense.z + along.y * along.y * a, -along.y);
  return Ray(from, along, sense / max(abs(along), 1e-12), rising, u, v);
}

// The distances at which a ray enters and leaves a box.
vec2 crossing(Ray ray, vec3 low, vec3 size) {
  vec3 enter = (low + size - size * ray.rising - ray.from) * ray.perLength;
  return vec2(-least(-enter), least((low + size * ray.rising - ray.from) * ray.perLength));
}

// Steps through a brick's cells (Amanatides and Woo 1987), measuring in cells from where it starts.
void walkBrick(Ray ray, int header, vec2 span, inout float nearest, inout int found) {
  vec4 box = intBitsToFloat(texel(cells, header));
  ivec4 counts = texel(cells, header + 1);
  vec4 lattice = intBitsToFloat(texel(cells, header + 2));
  vec3 size = vec3(counts.xyz);
  const float inset = ${BRICK_BORDER / 2};
  vec2 inside = crossing(ray, box.xyz + inset * box.w, (size - 2.0 * inset) * box.w);
  float start = max(span.x, inside.x), perCell = 1.0 / box.w;
  float end = (min(span.y, inside.y) - start) * perCell;
  if (end < 0.0) return;

  vec3 place = (ray.from - box.xyz + start * ray.along) * perCell;
  vec3 cell = clamp(floor(place), vec3(0.0), size - 1.0);
  vec3 walls = (cell + ray.rising - place) * ray.perLength, between = abs(ray.perLength);
  vec3 sense = 2.0 * ray.rising - 1.0;
  ivec3 strides = ivec3(1, counts.x, counts.x * counts.y);
  ivec3 skipped = ivec3(cell) * strides;
  int cellAt = header + ${HEADER_TEXELS} + skipped.x + skipped.y + skipped.z, at = cellAt;
  strides *= ivec3(sense);

  // An entry's fields, where they lie in its word, times these give its offset from the ray.
  int bits = int(lattice.w);
  ivec3 units = ivec3(1, 1 << bits, 1 << (2 * bits)), fields = units * (units.y - 1);
  vec3 scale = 1.0 / (vec3(units) * lattice.x);
  vec3 toU = ray.u * scale, toV = ray.v * scale, toT = ray.along * scale;
  vec3 corner = cell - place + (0.5 - lattice.y) * scale.x;
  float reach = lattice.z * scale.x;
  vec3 base = vec3(dot(corner, ray.u), dot(corner, ray.v), dot(corner, ray.along) - reach);
  vec3 stepU = sense * ray.u, stepV = sense * ray.v, stepT = abs(ray.along);
  reach *= reach;

  float reached = 0.0, best = (nearest - start) * perCell;
  int rounds = MOST_ROUNDS;
  do {
    ivec4 likely;
    int passed;
    do {
      ivec4 entries = texel(cells, at);
      int more = entries.x >> 31, link = entries.w >> 31;
      int last = ~(more | link);
      at = (more & (at + 1)) | (link & -entries.w);
      entries.x &= 0x7fffffff;
      entries.w &= ~link;

      vec4 x = vec4(entries & fields.x), y = vec4(entries & fields.y), z = vec4(entries & fields.z);
      vec4 u = x * toU.x + y * toU.y + z * toU.z + base.x;
      vec4 v = x * toV.x + y * toV.y + z * toV.z + base.y;
      vec4 t = x * toT.x + y * toT.y + z * toT.z + (base.z - best);
      likely = entries & ((floatBitsToInt(u * u + v * v - reach) & floatBitsToInt(t)) >> 31);

      float wall = least(walls);
      ivec3 turns = -ivec3(lessThanEqual(walls, vec3(wall))) & last;
      vec3 moved = vec3(turns & 1);
      walls += moved * between;
      base += vec3(dot(moved, stepU), dot(moved, stepV), dot(moved, stepT));
      turns &= strides;
      cellAt += turns.x + turns.y + turns.z;
      at |= cellAt & last;
      // Carried from round to round, or Mesa's llvmpipe reads it a round too late after the loop.
      reached = max(reached, intBitsToFloat(floatBitsToInt(wall) & last));
      passed = floatBitsToInt(end - reached) >> 31;
    } while ((likely.x | likely.y | likely.z | likely.w | passed | (--rounds >> 31)) == 0);

    int entry = max(max(likely.x, likely.y), max(likely.z, likely.w));
    do {
      // With no entry this tests the brick's first record, which does no harm.
      int record = counts.w + max((entry >> (3 * bits)) - 1, 0), row;
      float away = meet(record, ray.from, ray.along, row).w;
      found += (record - found) & (floatBitsToInt(away - nearest) >> 31);
      nearest = min(nearest, away);
      likely &= (likely - entry) >> 31;
      entry = max(max(likely.x, likely.y), max(likely.z, likely.w));
    } while (entry != 0);
    best = (nearest - start) * perCell;
    end = min(end, max(best, 0.0));
  } while (all(bvec2(reached <= end, rounds > 0)));
}

int walk(vec3 from, vec3 along, vec2 pixel) {
  Ray ray = makeRay(from, along);
  vec2 span = crossing(ray, vec3(0.0), gridSize);
  span.x = max(span.x, 0.0);
#ifdef CUT
  for (int i = 0; i < cutCount; i++) {
    float height = dot(cuts[i], vec4(from + copyShift, 1.0)) + overhang;
    float climb = dot(cuts[i].xyz, along);
    float away = -height / (climb + 1e-12 * (2.0 * step(0.0, climb) - 1.0));
    span = either(vec2(span.x, min(span.y, away)), vec2(max(span.x, away), span.y), climb >= 0.0);
  }
#endif
  if (span.x > span.y) return -1;

  float nearest = MISS;
  int found = -1, rounds = 1024;
  vec3 sense = 2.0 * ray.rising - 1.0, lastBrick = brickCounts - 1.0;
  vec3 brick = clamp(floor((from + span.x * along) / brickSize), vec3(0.0), lastBrick);
  do {
    int header;
    float entered;
    do {
      header = word(table, int(brick.x + brickCounts.x * (brick.y + brickCounts.y * brick.z)));
      // Leave the cube of bricks that is known to be empty, or just this brick.
      vec3 edge = brick + sense * max(float(-header) - 1.0, 0.0);
      vec3 walls = ((edge + ray.rising) * brickSize - from) * ray.perLength;
      entered = span.x;
      span.x = least(walls);
      vec3 reached = floor((from + span.x * along) / brickSize);
      reached = clamp(reached, min(brick, edge), max(brick, edge));
      brick = mix(reached, edge + sense, step(walls, vec3(span.x)));
      span.y = either(span.y, min(span.y, span.x), clamp(brick, vec3(0.0), lastBrick) != brick);
      rounds--;
    } while (all(bvec3(header < 0, span.x < span.y, rounds > 0)));
    if (header >= 0) walkBrick(ray, header, vec2(entered, min(span.x, span.y)), nearest, found);
  } while (all(bvec2(span.x < min(span.y, nearest), rounds > 0)));
  return found;
}
`;
