import type { LengthUnit } from '@facetry/formats';
import * as v from 'valibot';
import { MAX_LABELS } from '../shading/mark-textures.ts';
import { MAX_CLIP_PLANES, MAX_LIGHTS } from '../shading/shading.glsl.ts';
import { LABEL_COLOR } from '../store/label-actions.ts';
import { countBlocks } from './packed-indices.ts';
import type { SavedState } from './saved-state.ts';
import { anchors, id, number, vec3, whole } from './value-schemas.ts';

/** A few bytes of runs can ask for any amount of memory; this many blocks are 512 MiB. */
const MAX_BLOCKS = 2 ** 16;
const UNITS: LengthUnit[] = ['Å', 'nm', 'µm', 'mm', 'cm', 'm', 'in', 'ft'];

function unique<Item>(key: keyof Item & string): v.CheckAction<Item[], string> {
  return v.check(
    (items) => new Set(items.map((item) => item[key])).size === items.length,
    `two entries have the same ${key}`,
  );
}

/** Made for each call, since it counts the memory that one state would take. */
function schema(): v.GenericSchema<unknown, SavedState> {
  const positive = v.pipe(number, v.gtValue(0));
  const color = v.optional(v.union([v.string(), vec3]));
  let blocks = 0;
  const indices = v.pipe(
    v.union([v.strictObject({ runs: v.string() }), v.strictObject({ bits: v.string() })]),
    v.rawCheck(({ dataset, addIssue }) => {
      try {
        if (dataset.typed) blocks += countBlocks(dataset.value);
        if (blocks > MAX_BLOCKS) addIssue({ message: 'its sets would take more than 512 MiB' });
      } catch (error) {
        addIssue({ message: (error as Error).message });
      }
    }),
  );

  const light = {
    id: v.optional(v.string()),
    space: v.optional(v.picklist(['world', 'camera'])),
    ambient: color,
    diffuse: color,
    specular: color,
  };
  const anyLight = v.variant('type', [
    v.object({ ...light, type: v.literal('directional'), direction: vec3 }),
    v.object({
      ...light,
      type: v.literal('point'),
      position: vec3,
      attenuation: v.optional(
        v.object({ linear: v.optional(number), quadratic: v.optional(number) }),
      ),
      marker: v.optional(v.boolean()),
    }),
  ]);
  const label = v.object({
    name: v.string(),
    color: v.pipe(v.string(), v.regex(LABEL_COLOR, 'this is not a colour')),
    members: v.record(id, indices),
  });
  const measurement = v.object({ id: whole, anchors });
  const marks = {
    labels: v.pipe(v.array(label), v.maxLength(MAX_LABELS), unique('name')),
    measurements: v.pipe(v.array(measurement), unique('id')),
  };
  const model = {
    id,
    unit: v.optional(v.picklist(UNITS)),
    frame: v.optional(whole),
    selection: v.optional(indices),
  };
  const normal = v.pipe(
    vec3,
    v.check((it) => it.some(Boolean), 'a normal cannot be zero'),
  );

  return v.object({
    version: v.literal(1, (issue) => `this release reads version 1, not ${issue.received}`),
    camera: v.object({
      position: vec3,
      target: vec3,
      up: vec3,
      fov: v.pipe(positive, v.ltValue(180)),
      projection: v.picklist(['perspective', 'orthographic']),
      zoom: positive,
      near: v.nullable(number),
      far: v.nullable(number),
      frustum: v.nullable(v.object({ left: number, right: number, bottom: number, top: number })),
    }),
    lights: v.pipe(v.array(anyLight), v.maxLength(MAX_LIGHTS)),
    clipPlanes: v.pipe(
      v.array(v.object({ normal, constant: number })),
      v.maxLength(MAX_CLIP_PLANES),
    ),
    models: v.pipe(
      v.array(v.object({ ...model, fingerprint: v.optional(v.string()) })),
      unique('id'),
    ),
    ...marks,
    setAside: v.array(v.object({ ...model, ...marks, fingerprint: v.string() })),
  });
}

/** Checks all of a saved state, or throws an error that names the faulty field. */
export function parseSavedState(saved: unknown): SavedState {
  const result = v.safeParse(schema(), saved, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = v.getDotPath(issue);
  const reason = path ? `${path}: ${issue.message}` : 'it is not an object that save() gave';
  throw new Error(`The saved state was refused, and nothing changed. ${reason.slice(0, 300)}.`);
}
