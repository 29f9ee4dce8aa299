import { COLOR_MAPS, type ObjectEntry, type ObjectSettings, type ViewerStore } from 'facetry';
import * as v from 'valibot';

const number = v.pipe(v.number(), v.finite());
const vector = v.tuple([number, number, number]);
const color = v.union([v.string(), vector]);
const places = v.array(number);

function each<const Key extends string, Schema>(keys: Key[], schema: Schema): Record<Key, Schema> {
  return Object.fromEntries(keys.map((key) => [key, schema])) as Record<Key, Schema>;
}

/** What the panels can set. Textures are left out, so that a link never names one to fetch. */
const Settings = v.partial(
  v.object({
    ...each(
      ['visible', 'featureEdges', 'showDefects', 'caps', 'showCell', 'wrap', 'shadows', 'playing'],
      v.boolean(),
    ),
    ...each(['creaseAngle', 'radius', 'radiusScale', 'frame', 'frameRate'], number),
    ...each(['position', 'rotation', 'supercell'], vector),
    ...each(['color', 'edgeColor', 'backColor', 'missingColor'], color),
    ...each(['colorBy', 'radiusBy', 'filter'], v.string()),
    ...each(['hiddenParts', 'isolatedParts'], places),
    scale: v.union([number, vector]),
    unit: v.picklist(['Å', 'nm', 'µm', 'mm', 'cm', 'm', 'in', 'ft']),
    colorMap: v.picklist(COLOR_MAPS),
    colorRange: v.tuple([number, number]),
    categoryColors: v.record(v.string(), color),
    hidden: v.record(v.string(), v.array(v.string())),
    normals: v.picklist(['crease', 'flat', 'smooth', 'file']),
    wireframe: v.union([v.boolean(), v.literal('only')]),
    cull: v.picklist(['none', 'back', 'front', 'both']),
    winding: v.picklist(['ccw', 'cw']),
    representation: v.picklist(['spacefill', 'ball-and-stick']),
    bonds: v.object({ cutoff: v.optional(number) }),
    arrows: v.object({ vector: v.string(), scale: v.optional(number) }),
    material: v.partial(
      v.object({
        model: v.picklist(['blinn-phong', 'phong', 'pbr', 'unlit']),
        ...each(['ambient', 'diffuse', 'specular', 'emissive'], color),
        ...each(['shininess', 'metalness', 'roughness', 'opacity', 'mix'], number),
      }),
    ),
  }),
);

const LookSchema = v.object({
  ...each(
    ['ambientOcclusion', 'outlines', 'exact', 'orientationGizmo', 'transformGizmo'],
    v.boolean(),
  ),
  /** Without one, it follows the theme. */
  background: v.optional(v.string()),
});

export const ViewSchema = v.object({
  /** The store's saved state, which `restore` checks by itself. */
  saved: v.unknown(),
  settings: v.record(v.string(), Settings),
  look: v.partial(LookSchema),
});

/** The viewer's own props, which the store does not hold. */
export type Look = v.InferOutput<typeof LookSchema>;
export type View = v.InferOutput<typeof ViewSchema>;

export const DEFAULT_LOOK: Look = {
  ambientOcclusion: true,
  outlines: false,
  exact: false,
  orientationGizmo: true,
  transformGizmo: false,
};

/** An entry's settings, without what loading found out. */
export function settingsOf(entry: ObjectEntry): v.InferOutput<typeof Settings> {
  return v.parse(Settings, entry);
}

const UNSET: ObjectSettings = each(Object.keys(Settings.entries), undefined);

export function applyView(store: ViewerStore, view: View, ids: readonly string[]): void {
  const { restore, setObject, objects } = store.getState();
  restore(view.saved);
  for (const id of ids) {
    const settings = view.settings[id];
    if (!settings) continue;
    const { diffuseMap, specularMap, emissiveMap, mixMap } = objects[id]?.material ?? {};
    const material = { diffuseMap, specularMap, emissiveMap, mixMap, ...settings.material };
    setObject(id, { ...UNSET, ...settings, material });
  }
}
