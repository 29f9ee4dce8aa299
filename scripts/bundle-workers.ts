import { existsSync } from 'node:fs';
import { build, type Plugin, type Rolldown } from 'vite';
import { sourceAliases } from './aliases.ts';

export const WORKER_FILES = '{packages,apps}/*/src/**/*.worker.ts';

/**
 * Makes Vite's server send each worker as one file, as the package does. Otherwise every start of
 * a worker fetches its modules one by one, and each browser test starts several.
 */
export const bundleWorkers: Plugin = {
  name: 'bundle-workers',
  enforce: 'pre',
  load: {
    filter: { id: /\.worker\.ts\?worker_file/ },
    async handler(id) {
      const [{ output }] = (await build({
        configFile: false,
        logLevel: 'error',
        resolve: { alias: sourceAliases },
        build: {
          write: false,
          minify: false,
          lib: { entry: id.split('?')[0], formats: ['iife'], name: 'worker' },
        },
      })) as Rolldown.RolldownOutput[];
      for (const file of output[0].moduleIds.filter(existsSync)) this.addWatchFile(file);
      return output[0].code;
    },
  },
};
