// Builds the smallest app with React, three and fiber in a chunk apart, so that the rest can be weighed.
const PEERS =
  /node_modules[\\/](react|react-dom|scheduler|its-fine|three[\\/]build|@react-three[\\/]fiber)[\\/]/;

interface Output {
  emitFile(file: { type: 'asset'; fileName: string; source: string }): void;
}

type Bundle = Record<string, { modules?: Record<string, { renderedLength: number }> }>;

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
      output: { codeSplitting: { groups: [{ name: 'peers', test: PEERS }] } },
    },
  },
};
