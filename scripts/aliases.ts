import { fileURLToPath } from 'node:url';
import type { Alias } from 'vite';
import base from '../tsconfig.base.json' with { type: 'json' };

/** The `paths` of tsconfig.base.json as Vite aliases, so that packages resolve to source. */
export const sourceAliases: Alias[] = Object.entries(base.compilerOptions.paths).map(
  ([name, [target]]) => ({
    find: new RegExp(`^${name.replace('*', '(.*)')}$`),
    replacement: fileURLToPath(new URL(`../${target}`, import.meta.url)).replace('*', '$1'),
  }),
);
