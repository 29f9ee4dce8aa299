import { PEERS_APART } from './peers-apart.ts';

interface Output {
  emitFile(file: { type: 'asset'; fileName: string; source: string }): void;
}

type Bundle = Record<string, { modules?: Record<string, { renderedLength: number }> }>;

/** Builds the smallest app, and lists the modules in each of its chunks. */
export default {
  plugins: [
    {
      name: 'list-modules',
      generateBundle(this: Output, _: unknown, bundle: Bundle): void {
        const chunks = Object.entries(bundle).map(([file, { modules = {} }]) => [
          `/${file}`,
          Object.entries(modules).map(([id, { renderedLength }]) => [id, renderedLength]),
        ]);
        const source = JSON.stringify(Object.fromEntries(chunks));
        this.emitFile({ type: 'asset', fileName: 'modules.json', source });
      },
    },
  ],
  build: {
    outDir: 'weighed',
    rolldownOptions: {
      input: 'one-stl.html',
      output: { codeSplitting: PEERS_APART },
    },
  },
};
