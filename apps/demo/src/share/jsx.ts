import { DEFAULT_LIGHTS, type CameraState, type ObjectEntry, type Vec3 } from 'facetry';
import type { Scene, SceneModel } from '../scene/scene.ts';
import { nameOf } from '../scene/sources.ts';
import { settingsOf, type Look } from './view.ts';

type Props = Record<string, unknown>;

const WIDTH = 76;

/** Stands in the code as it is. */
class Variable {
  readonly name: string;
  constructor(name: string) {
    this.name = name;
  }
}

function given(props: object): [string, unknown][] {
  return Object.entries(props).filter(([, value]) => value != null);
}

function literal(value: unknown): string {
  if (value instanceof Variable) return value.name;
  // Far from the origin, six digits would move the camera.
  if (typeof value === 'number')
    return String(Number(Math.abs(value) < 1e3 ? value.toPrecision(6) : value.toFixed(3)));
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  if (typeof value !== 'object' || !value) return JSON.stringify(value);
  const fields = given(value).map(([key, field]) => {
    if (field instanceof Variable && field.name === key) return key;
    return `${/^[a-z]\w*$/i.test(key) ? key : JSON.stringify(key)}: ${literal(field)}`;
  });
  return `{ ${fields.join(', ')} }`;
}

function attribute([name, value]: [string, unknown]): string[] {
  if (value === true) return [name];
  // A JSX string has no escapes, and reads & as the start of an entity.
  if (typeof value === 'string' && !/["&\n]/.test(value)) return [`${name}="${value}"`];
  const text = literal(value);
  if (text === '{  }') return [];
  if (text.length < WIDTH - 16 || !text.startsWith('{')) return [`${name}={${text}}`];
  const fields = given(value!).map(([key, field]) => `${literal({ [key]: field }).slice(2, -2)},`);
  return [`${name}={{`, ...indent(fields), '}}'];
}

function indent(lines: string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

function element(tag: string, props: Props, children?: string[]): string[] {
  const attributes = given(props).flatMap(attribute);
  const line = [`<${tag}`, ...attributes].join(' ');
  const end = children ? '>' : '/>';
  const open =
    line.length < WIDTH - 8
      ? [line + (children ? end : ` ${end}`)]
      : [`<${tag}`, ...indent(attributes), end];
  return children ? [...open, ...indent(children), `</${tag}>`] : open;
}

function modelElement(model: SceneModel, entry: ObjectEntry): { tag: string; props: Props } {
  // Points come from a mesh file, and take the settings of atoms.
  const tag = entry.pointCloud ? 'AnyModel' : entry.kind === 'mesh' ? 'PickableMesh' : 'AtomCloud';
  const { frame, playing, ...settings } = settingsOf(entry);
  // As a controlled prop, `frame` would hold a trajectory still.
  const props = {
    ...settings,
    defaultFrame: frame || undefined,
    defaultPlaying: playing || undefined,
  };
  if (!('src' in model)) {
    const maps = entry.material?.diffuseMap && {
      material: { ...settings.material, ...mapsOf(entry) },
    };
    return { tag, props: { data: new Variable(model.id), ...props, ...maps } };
  }
  const paths = model.src.map((it) => (typeof it === 'string' ? it : `/${nameOf(it)}`));
  return { tag, props: { src: paths.length > 1 ? paths : paths[0], ...props } };
}

function mapsOf({ material = {} }: ObjectEntry): Record<string, Variable> {
  const names = given(material)
    .map(([key]) => key)
    .filter((key) => key.endsWith('Map'));
  return Object.fromEntries(names.map((name) => [name, new Variable(name)]));
}

/** Restored lights have their fields in another order. */
function canonical(lights: readonly object[]): string {
  return literal(lights.map((light) => given(light).map(literal).sort()));
}

/** Without the digits that are far too small to see from where the camera stands. */
function tidied(camera: CameraState): Props {
  const { position, target, zoom } = camera;
  const distance = Math.hypot(...position.map((at, n) => at - target[n]));
  const decimals = Math.min(20, Math.max(0, 5 - Math.floor(Math.log10(distance))));
  const round = (point: Vec3): number[] => point.map((at) => Number(at.toFixed(decimals)));
  return {
    ...camera,
    position: round(position),
    target: round(target),
    zoom: zoom === 1 ? undefined : zoom,
  };
}

/** A module that shows what is on screen. What is held in memory becomes a prop. */
export function jsxOf({ store, models }: Scene, look: Look): string {
  const { objects, camera, lights, clipPlanes, navigation } = store.getState();
  const shown = models.filter(({ id }) => objects[id]?.status === 'ready');
  const children = [
    ...shown.map((model) => modelElement(model, objects[model.id])),
    ...(canonical(lights) === canonical(DEFAULT_LIGHTS) ? [] : lights).map((light) => ({
      tag: 'Light',
      props: { ...light },
    })),
  ];
  const inputs = shown.flatMap((it) =>
    'src' in it ? [] : [it.id, ...Object.keys(mapsOf(objects[it.id]))],
  );
  const cut = clipPlanes.length > 0;
  const viewer = {
    store: cut ? new Variable('store') : undefined,
    background: look.background,
    quality: look.exact ? 'exact' : undefined,
    ambientOcclusion: look.ambientOcclusion && undefined,
    outlines: look.outlines || undefined,
    orientationGizmo: look.orientationGizmo || undefined,
    controls: navigation.controls === 'orbit' ? undefined : navigation.controls,
    turntable: navigation.turntable || undefined,
    defaultCamera: tidied(camera),
  };
  const names = new Set([
    'ModelViewer',
    ...children.map(({ tag }) => tag),
    ...(cut ? ['createViewerStore'] : []),
  ]);
  const tree = element(
    'ModelViewer',
    viewer,
    children.flatMap(({ tag, props }) => element(tag, props)),
  );
  return [
    `import { ${[...names].sort().join(', ')} } from "facetry";`,
    '',
    ...(cut
      ? ['const store = createViewerStore({', `  clipPlanes: ${literal(clipPlanes)},`, '});', '']
      : []),
    `export function View(${inputs.length > 0 ? `{ ${inputs.join(', ')} }` : ''}) {`,
    ...indent(['return (', ...indent(tree), ');']),
    '}',
    '',
  ].join('\n');
}
