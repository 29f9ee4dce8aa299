import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

/** Collects the libraries whose code is copied into the builds that use `plugin`. */
export function collectNotices(): { plugin: Plugin; text(): string } {
  const folders = new Set<string>();
  const plugin: Plugin = {
    name: 'collect-notices',
    renderChunk(_, { moduleIds }) {
      for (const id of moduleIds) {
        const folder = PACKAGE_FOLDER.exec(id)?.[0];
        if (folder) folders.add(folder);
      }
    },
  };
  const notices = (): string[] => [...folders].map(noticeOf).sort();
  return { plugin, text: () => ['# Libraries bundled in Facetry', ...notices()].join('\n\n') };
}

function noticeOf(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), 'utf8');
  const { name, version, license, author } = JSON.parse(read('package.json'));
  const texts = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  const terms =
    texts.length > 0
      ? texts.map(read).join('\n')
      : `By ${author?.name ?? author}. The licence is at https://spdx.org/licenses/${license}.html`;
  return `## ${name} ${version} (${license})\n\n${terms.trim()}`;
}
