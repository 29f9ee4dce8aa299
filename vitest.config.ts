import { playwright } from '@vitest/browser-playwright';
import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';
import { sourceAliases } from './scripts/aliases.ts';
import { bundleWorkers, WORKER_FILES } from './scripts/bundle-workers.ts';
import {
  chosenRenderer,
  hasMesa,
  launchOptions,
  RENDERERS,
  type Renderer,
} from './scripts/chromium.ts';
import { browserCommands } from './testing/commands.ts';

const BROWSER_TESTS = '{packages,apps}/**/*.browser.test.{ts,tsx}';
const SKIPPED = ['**/node_modules/**', '**/dist/**'];

/** These also run on a second renderer, to catch what only the first one grants. */
const SMOKE_TESTS = [
  'packages/core/src/atoms/spheres.browser.test.ts',
  'packages/react/src/model-viewer/context-loss.browser.test.tsx',
  'packages/react/src/pickable-mesh/surface.browser.test.tsx',
];

function browserProject(
  name: string,
  renderer: Renderer,
  include: string[],
): TestProjectInlineConfiguration {
  return {
    extends: true,
    plugins: [bundleWorkers],
    // Vite reloads the page, and so fails the test, when it meets a dependency late.
    optimizeDeps: {
      entries: [BROWSER_TESTS, WORKER_FILES],
      include: ['react/jsx-dev-runtime'],
    },
    test: {
      name,
      include,
      provide: { renderer: renderer.pattern },
      exclude: SKIPPED,
      setupFiles: ['testing/setup.ts'],
      testTimeout: 120_000,
      expect: { poll: { timeout: 30_000 } },
      fileParallelism: false,
      browser: {
        enabled: true,
        headless: true,
        screenshotFailures: false,
        locators: { exact: false },
        viewport: { width: 1280, height: 720 },
        provider: playwright({
          actionTimeout: 45_000,
          launchOptions: launchOptions(renderer),
          contextOptions: { viewport: { width: 1280, height: 720 } },
        }),
        instances: [{ browser: 'chromium' }],
        commands: browserCommands,
      },
    },
  };
}

export default defineConfig({
  resolve: { alias: sourceAliases },
  cacheDir: process.env.VITE_CACHE_DIR,
  test: {
    // fiber logs this for every canvas.
    onConsoleLog: (text) => !text.startsWith('THREE.Clock'),
    projects: [
      '.storybook/vitest.config.ts',
      'apps/consumer-checks/vitest.config.ts',
      {
        extends: true,
        test: {
          name: 'node',
          css: true,
          include: ['packages/**/*.test.{ts,tsx}'],
          exclude: [...SKIPPED, BROWSER_TESTS],
          testTimeout: 60_000,
        },
      },
      browserProject('browser', chosenRenderer(), [BROWSER_TESTS]),
      ...(hasMesa() ? [browserProject('llvmpipe', RENDERERS.llvmpipe, SMOKE_TESTS)] : []),
    ],
  },
});
