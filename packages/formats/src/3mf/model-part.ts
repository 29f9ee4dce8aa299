import { checkLimit, LIMITS } from '../io/limits.ts';
import { IDENTITY, type Affine } from '../mesh/affine.ts';
import type { ReadContext } from '../mesh/reader.ts';
import { ABSENT, MeshTags } from './mesh-tags.ts';
import { PropertyGroups } from './property-groups.ts';
import { XmlTags, type Attributes, type TagHandler } from './xml-tags.ts';

/** A component or a build item. */
export interface Reference {
  id: string;
  /** The part that holds the object, where it is another one. */
  path?: string;
  transform: Affine;
}

export interface ModelObject {
  name: string;
  mesh?: MeshTags;
  components: Reference[];
  /** The property of triangles that state none. */
  pid: number;
  pindex: number;
}

const SKIPPED: Record<string, string> = {
  beamlattice: 'Beam lattices were skipped.',
  booleanshape: 'Boolean operations were not applied; their base objects stand for them.',
  displacementmesh: 'Displacement was not applied.',
  levelset: 'Level sets were skipped.',
};

/** One `.model` part of the package. Resource ids are its own. */
export class ModelPart implements TagHandler {
  readonly xml: XmlTags;
  readonly objects = new Map<string, ModelObject>();
  readonly build: Reference[] = [];
  readonly groups = new PropertyGroups();
  unit?: string;
  private readonly context: ReadContext;
  private object?: ModelObject;

  constructor(file: string, context: ReadContext) {
    this.xml = new XmlTags(file);
    this.context = context;
  }

  readBulk(): void {
    const mesh = this.object?.mesh;
    if (!mesh) return;
    mesh.readBulk();
    checkLimit(mesh.coordinates.length / 3, LIMITS.vertices, 'vertices', this.xml);
    checkLimit(mesh.indices.length / 3, LIMITS.triangles, 'triangles', this.xml);
  }

  open(name: string, attributes: Attributes): void {
    const { object, xml } = this;
    const parent = xml.path.at(-1);
    if (Object.hasOwn(SKIPPED, name)) this.context.warn(SKIPPED[name]);
    if (!parent) {
      if (name !== 'model') xml.fail('the root element must be <model>');
      this.unit = attributes.get('unit');
    } else if (name === 'object' && parent === 'resources') {
      const pid = Number(attributes.get('pid') ?? ABSENT);
      const pindex = Number(attributes.get('pindex') ?? 0);
      this.object = { name: attributes.get('name') ?? '', components: [], pid, pindex };
      const id = attributes.get('id')?.trim() ?? xml.fail('an object has no id');
      if (this.objects.has(id)) xml.fail(`two objects have the id ${id}`);
      checkLimit(this.objects.set(id, this.object).size, LIMITS.parts, 'objects', xml);
    } else if (name === 'item' && parent === 'build') this.refer(this.build, attributes);
    else if (!object) this.groups.open(name, attributes);
    else if (name === 'mesh' || name === 'displacementmesh') object.mesh = new MeshTags(xml);
    else if (name === 'vertex' || name === 'triangle') object.mesh?.add(name, attributes);
    else if (name === 'component' || name === 'booleanshape')
      this.refer(object.components, attributes);
  }

  close(name: string): void {
    if (name !== 'object') return;
    if (this.object?.mesh?.painted) this.context.warn("A slicer's painting was left out.");
    this.object = undefined;
  }

  private refer(references: Reference[], attributes: Attributes): void {
    const { xml } = this;
    const text = attributes.get('transform')?.trim();
    const transform = text ? text.split(/\s+/).map(Number) : IDENTITY;
    if (transform.length !== 12 || !transform.every(Number.isFinite))
      xml.fail('a transform must be 12 numbers');
    const id = attributes.get('objectid')?.trim() ?? xml.fail('a reference has no objectid');
    checkLimit(
      references.push({ id, path: attributes.get('path'), transform }),
      LIMITS.parts,
      'parts',
      xml,
    );
  }
}
