import type { CameraState, LightState, ObjectSettings } from 'facetry';
import { CRYSTAL_RADIUS } from '../samples/crystal.ts';
import type { GrowOptions } from '../samples/grow-crystal.ts';
import type { SceneModel } from './scene.ts';

type Content<Model> = Model extends unknown ? Omit<Model, 'id'> : never;

export interface Sample {
  title: string;
  about: string;
  /** The sidebar's tab to start on. */
  tab?: 'select' | 'measure' | 'scene';
  camera?: Partial<CameraState>;
  lights?: LightState[];
  make(
    atoms: number,
    options: GrowOptions,
  ): Promise<Content<SceneModel> & { settings?: ObjectSettings }>;
}

export const CRYSTAL_SIZES = [10_000, 100_000, 1_000_000, 10_000_000, 50_000_000];
export const FIRST_CRYSTAL_SIZE = 1_000_000;

export const GALLERY: Record<string, Sample> = {
  bunny: {
    title: 'Stanford bunny',
    about: 'Pick a triangle, or paint a label',
    tab: 'select',
    make: async () => ({ src: [(await import('../samples/bunny.ts')).bunnyFile()] }),
  },
  skyline: {
    title: 'Commit skyline',
    about: 'An STL to measure and section',
    tab: 'measure',
    make: async () => ({
      src: [(await import('../samples/skyline.ts')).skylineFile()],
      settings: { unit: 'mm', material: { diffuse: '#4cb782' } },
    }),
  },
  crate: {
    title: 'Crate light lab',
    about: 'Drag the lamp; only the steel shines',
    tab: 'scene',
    camera: { position: [2.2, 1.35, 3.3], target: [0, 0.04, 0] },
    lights: [
      {
        id: 'lamp',
        type: 'point',
        position: [-0.45, 0.3, 1.1],
        diffuse: [1.1, 0.95, 0.75],
        marker: true,
      },
      {
        id: 'sky',
        type: 'directional',
        direction: [0.2, -1, -0.3],
        ambient: [0.16, 0.17, 0.2],
        diffuse: [0.4, 0.44, 0.52],
        specular: [0.2, 0.2, 0.2],
      },
    ],
    async make() {
      const { crateMesh, crateMaps } = await import('../samples/crate.ts');
      return { mesh: crateMesh, settings: { material: { ...crateMaps(), mix: 0, shininess: 24 } } };
    },
  },
  prism: {
    title: 'Six-colour prism',
    about: 'Projection, culling and winding',
    camera: { position: [4, 3.1, 6.6], target: [0, -0.1, 0] },
    make: async () => ({ mesh: (await import('../samples/prism.ts')).prismMesh }),
  },
  protein: {
    title: 'HIV-1 protease',
    about: 'Chains, residues and bonds',
    make: async () => {
      const response = await fetch((await import('../samples/protein.ts')).proteinUrl);
      return {
        src: [new File([await response.blob()], '3aid.pdb')],
        settings: { colorBy: 'chain' },
      };
    },
  },
  defects: {
    title: 'Irradiated copper',
    about: 'Filter a crystal down to its defects',
    make: async () => ({
      src: [(await import('../samples/defects.ts')).defectsFile()],
      settings: {
        filter: 'c_csp > 2',
        colorBy: 'c_pe',
        colorMap: 'turbo',
        colorRange: [-3.8, -1.8],
        radius: 1.28,
      },
    }),
  },
  trajectory: {
    title: 'Graphene ripple',
    about: 'A trajectory to play and scrub',
    make: async () => ({
      src: [(await import('../samples/trajectory.ts')).trajectoryFile()],
      settings: {
        representation: 'ball-and-stick',
        colorBy: 'z',
        colorRange: [-2, 2],
        playing: !matchMedia('(prefers-reduced-motion: reduce)').matches,
      },
    }),
  },
  crystal: {
    title: 'Giant crystal',
    about: 'Up to 50 million pickable atoms',
    make: async (atoms, options) => ({
      atoms: await (await import('../samples/grow-crystal.ts')).growCrystal(atoms, options),
      settings: { radius: CRYSTAL_RADIUS, categoryColors: { Cu: '#ff9a4d', Ag: '#e9f1ff' } },
    }),
  },
};
