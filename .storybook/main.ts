import type { StorybookConfig } from '@storybook/react-vite';
import { join } from 'node:path';
import { mergeConfig, type UserConfig } from 'vite';
import { sourceAliases } from '../scripts/aliases.ts';
import { WORKER_FILES } from '../scripts/bundle-workers.ts';
import { referenceIndexer, referencePlugin } from './reference-pages.ts';

const STORIES = ['../packages/*/src/**/*.stories.tsx', '../apps/recipes/src/*.stories.tsx'];
const PROSE = ['../docs/guides/*.mdx', '../docs/*.md'];

const SIDEBAR = [
  'Guides',
  ['Getting started', 'The store', 'Picking', 'Formats', 'Big data', 'Next.js'],
  'Recipes',
  'Components',
  ['ModelViewer', 'PickableMesh', 'AtomCloud', 'AnyModel', 'ViewerProvider', 'Light', '*'],
  'Interaction',
  'Panels',
  ['Overview', 'Toolbar', '*'],
  'Reference',
  [
    'Install',
    'Viewer',
    'Meshes',
    'Atoms',
    'Camera and lights',
    'Tools',
    'Panels',
    'Saved state',
    'Formats',
    'Atom formats',
    '*',
  ],
];

/** Base UI marks every file 'use client', and it and Storybook have import cycles of their own. */
const HARMLESS = new Set(['MODULE_LEVEL_DIRECTIVE', 'INEFFECTIVE_CHUNK_OPTIMIZATION']);

const config: StorybookConfig = {
  framework: '@storybook/react-vite',
  stories: process.env.VITEST ? STORIES : [...PROSE, ...STORIES],
  storySorts: [{ order: SIDEBAR }],
  experimental_indexers: (indexers = []) => [...indexers, referenceIndexer],
  experimental_docgenProvider: (providers = []) => [
    ...providers,
    { moduleSpecifier: join(import.meta.dirname, 'prop-tables.ts') },
  ],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: { sidebarOnboardingChecklist: false },
  viteFinal: (vite) =>
    mergeConfig(vite, {
      resolve: { alias: sourceAliases },
      plugins: [referencePlugin],
      // Vite reloads the page when it meets a dependency late, as it would those of workers.
      optimizeDeps: { entries: [WORKER_FILES] },
      build: {
        chunkSizeWarningLimit: 2000,
        rolldownOptions: {
          onLog: (level, log, report) => !HARMLESS.has(log.code ?? '') && report(level, log),
        },
      },
    } satisfies UserConfig),
};

export default config;
