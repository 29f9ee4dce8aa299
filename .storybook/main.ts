import type { StorybookConfig } from '@storybook/react-vite';
import { mergeConfig, type UserConfig } from 'vite';
import { sourceAliases } from '../scripts/aliases.ts';
import { referenceIndexer, referencePlugin } from './reference-pages.ts';

const STORIES = ['../packages/*/src/**/*.stories.tsx', '../apps/recipes/src/*.stories.tsx'];
const PROSE = ['../docs/guides/*.mdx', '../docs/*.md'];

/** Each setting `x` of a model also has `defaultX` and `onXChange`. One row stands for all three. */
function isTwin(prop: string, component: string): boolean {
  const twin = /^(default(?!Selection$)[A-Z].*|on(?!SelectionChange).+Change)$/;
  return ['PickableMesh', 'AtomCloud', 'AnyModel'].includes(component) && twin.test(prop);
}

const config: StorybookConfig = {
  framework: '@storybook/react-vite',
  stories: process.env.VITEST ? STORIES : [...PROSE, ...STORIES],
  experimental_indexers: (indexers = []) => [...indexers, referenceIndexer],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: { sidebarOnboardingChecklist: false },
  // Props are mapped types, which only the compiler can list. Tests need no prop tables.
  typescript: {
    reactDocgen: process.env.VITEST ? false : 'react-docgen-typescript',
    reactDocgenTypescriptOptions: {
      include: ['packages/*/src/**/*.tsx'],
      shouldExtractLiteralValuesFromEnum: true,
      shouldRemoveUndefinedFromOptional: true,
      propFilter: ({ name, parent }, component) =>
        !parent?.fileName.includes('node_modules') && !isTwin(name, component.name),
    },
  },
  viteFinal: (vite) =>
    mergeConfig(vite, {
      resolve: { alias: sourceAliases },
      plugins: [referencePlugin],
      // Base UI marks every file 'use client', which means nothing here.
      build: {
        chunkSizeWarningLimit: 2000,
        rolldownOptions: {
          onLog: (level, log, report) =>
            log.code !== 'MODULE_LEVEL_DIRECTIVE' && report(level, log),
        },
      },
    } satisfies UserConfig),
};

export default config;
