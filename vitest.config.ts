import { playwright } from '@vitest/browser-playwright';
import { defineConfig } from 'vitest/config';
import { sourceAliases } from './scripts/aliases.ts';
import { launchOptions } from './scripts/chromium.ts';
import { browserCommands } from './testing/commands.ts';

const BROWSER_TESTS = '{packages,apps}/**/*.browser.test.{ts,tsx}';
const SKIPPED = ['**/node_modules/**', '**/dist/**'];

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
      {
        extends: true,
        // Vite reloads the page, and so fails the test, when it meets a dependency late.
        optimizeDeps: {
          entries: [BROWSER_TESTS, '{packages,apps}/*/src/**/*.worker.ts'],
          include: ['react/jsx-dev-runtime'],
        },
        test: {
          name: 'browser',
          include: [BROWSER_TESTS],
          exclude: SKIPPED,
          setupFiles: ['testing/setup.ts'],
          testTimeout: 120_000,
          expect: { poll: { timeout: 30_000 } },
          fileParallelism: false,
          browser: {
            enabled: true,
            headless: true,
            screenshotFailures: false,
            viewport: { width: 1280, height: 720 },
            provider: playwright({
              launchOptions: launchOptions(),
              contextOptions: { viewport: { width: 1280, height: 720 } },
            }),
            instances: [{ browser: 'chromium' }],
            commands: browserCommands,
          },
        },
      },
    ],
  },
});
