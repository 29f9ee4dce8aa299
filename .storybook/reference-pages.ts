// Storybook indexes stories and MDX, but not Markdown. This presents each page of docs/ as a file
// of stories whose one story is hidden, which leaves its docs page.
import { basename, join } from 'node:path';
import type { Indexer } from 'storybook/internal/types';
import type { Plugin } from 'vite';

const PAGE = /\/docs\/[\w-]+\.md$/;
const TAGS = ['autodocs', '!dev'];

/** `atom-formats.md` is "Reference/Atom formats", whose id a link can derive from the file name. */
function titleOf(path: string): string {
  const words = basename(path, '.md').replaceAll('-', ' ');
  return `Reference/${words[0].toUpperCase()}${words.slice(1)}`;
}

export const referenceIndexer: Indexer = {
  test: PAGE,
  createIndex: async (path) => [
    { type: 'story', importPath: path, exportName: 'Page', title: titleOf(path), tags: TAGS },
  ],
};

export const referencePlugin: Plugin = {
  name: 'reference-pages',
  enforce: 'pre',
  transform: {
    filter: { id: PAGE },
    handler: (markdown, path) => `
      import { markdownPage } from ${JSON.stringify(join(import.meta.dirname, 'markdown-page.tsx'))};
      export default {
        title: ${JSON.stringify(titleOf(path))},
        tags: ${JSON.stringify(TAGS)},
        parameters: { docs: { page: markdownPage(${JSON.stringify(markdown)}) } },
      };
      export const Page = { render: () => null };`,
  },
};
