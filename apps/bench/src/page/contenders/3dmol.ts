import { type AtomSpec, createViewer } from '3dmol';
import type { AtomScene } from '../../scenes/atom-scenes.ts';
import { colorOf, FILE_ATOM_RADIUS, nextFrame, radiusOf } from '../contender.ts';
import { servePage } from '../serve-page.ts';
import { BACKGROUND, FOV } from '../views.ts';

/** `addAtoms` copies its argument, so batches keep ten million atoms within the heap's limit. */
const BATCH = 500_000;
/** Where 3Dmol keeps its camera; it zooms by moving the model. */
const CAMERA_Z = 150;

/** Facetry's own: the share of an atom's radius that its ball has, and a stick's radius in Å. */
const BALL_AND_STICK = { ball: 0.24, stick: 0.14 };

/** Within each three atoms of the protein in water. Facetry finds these, and more between them. */
function bondsOf(index: number, count: number): AtomSpec {
  const partners = index % 3 === 0 ? [index + 1, index + 2] : [index - (index % 3)];
  const bonds = partners.filter((partner) => partner < count);
  return { index, serial: index, bonds, bondOrder: bonds.map(() => 1) };
}

servePage((host, { sticks }) => {
  const config = { backgroundColor: BACKGROUND, antialias: false, disableFog: true };
  const viewer = createViewer(host, config);
  viewer.setCameraParameters({ fov: FOV });
  let frames: Float32Array[] | undefined;
  let isStale = true;

  function styleOf(radius: number): AtomSpec['style'] {
    const { ball, stick } = BALL_AND_STICK;
    return sticks
      ? { sphere: { radius: ball * radius }, stick: { radius: stick } }
      : { sphere: { radius } };
  }

  function addAtoms(scene: AtomScene): void {
    const { count, positions, elements } = scene;
    const styles: Record<number, AtomSpec['style']> = {};
    const model = viewer.addModel();
    for (let first = 0; first < count; first += BATCH) {
      const atoms = Array.from({ length: Math.min(BATCH, count - first) }, (_, row): AtomSpec => {
        const atom = first + row;
        const style = (styles[elements[atom]] ??= styleOf(radiusOf(scene, atom)));
        const [x, y, z] = positions.subarray(3 * atom, 3 * atom + 3);
        return { x, y, z, ...(sticks && bondsOf(atom, count)), color: colorOf(scene, atom), style };
      });
      model.addAtoms(atoms);
    }
  }

  return {
    canvas: () => viewer.getCanvas(),
    async load(content) {
      frames = content.frames;
      if (content.atoms) return addAtoms(content.atoms);
      const model = viewer.addModel(await content.file!.text(), 'xyz', { assignBonds: false });
      model.setStyle({}, { sphere: { radius: FILE_ATOM_RADIUS } });
    },
    async present({ target, distance, rotation, near, far }) {
      await nextFrame();
      viewer.setSlab(near - distance, far - distance);
      // `render` rebuilds geometry and then draws with `getView`, so this way it draws only once.
      const view = [...target.map((value) => -value), CAMERA_Z - distance, ...rotation];
      viewer.getView = () => view;
      if (isStale) viewer.render();
      else viewer.setView(view);
      isStale = false;
    },
    async step(frame) {
      const model = viewer.getModel();
      const positions = frames![frame];
      model.selectedAtoms({}).forEach((atom, row) => {
        atom.x = positions[3 * row];
        atom.y = positions[3 * row + 1];
        atom.z = positions[3 * row + 2];
      });
      model.addAtoms([]);
      isStale = true;
    },
  };
});
