import { XmlTags, type TagHandler } from './xml-tags.ts';
import { partKey, type Zip } from './zip.ts';

async function readIfThere(zip: Zip, path: string, handler: TagHandler): Promise<void> {
  if (zip.entries.has(partKey(path)))
    await new XmlTags(`${zip.file} (${path})`).read(zip.chunks(path), handler);
}

/** The model part that the package's relationships name, or else the one in the usual place. */
export async function findRootPart(zip: Zip): Promise<string> {
  const candidates: string[] = [];
  await readIfThere(zip, '_rels/.rels', {
    open(name, attributes) {
      if (name === 'Relationship' && attributes.get('Type')?.endsWith('/3dmodel'))
        candidates.push(attributes.get('Target') ?? '');
    },
  });
  candidates.push(
    '3D/3dmodel.model',
    [...zip.entries.keys()].find((name) => name.endsWith('.model')) ?? '',
  );
  const root = candidates.find((path) => zip.entries.has(partKey(path)));
  return root ?? zip.fail('this zip archive holds no 3MF model; unpack it first', 'unknown-format');
}

/** Object names by id. Bambu Studio, Orca and PrusaSlicer keep them outside the model. */
export async function readSlicerNames(zip: Zip): Promise<Map<string, string>> {
  const names = new Map<string, string>();
  let object: string | undefined;
  const handler: TagHandler = {
    open(name, attributes) {
      if (name !== 'metadata') object = name === 'object' ? attributes.get('id') : undefined;
      else if (object && attributes.get('key') === 'name')
        names.set(object, attributes.get('value') ?? '');
    },
  };
  for (const path of ['Metadata/model_settings.config', 'Metadata/Slic3r_PE_model.config']) {
    // Slicers do not always escape these files, and the model is whole without them.
    await readIfThere(zip, path, handler).catch(() => {});
  }
  return names;
}
