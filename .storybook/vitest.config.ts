import { storybookTest } from '@storybook/addon-vitest/vitest-plugin';
import { playwright } from '@vitest/browser-playwright';
import { join } from 'node:path';
import { defineProject } from 'vitest/config';
import { bundleWorkers, WORKER_FILES } from '../scripts/bundle-workers.ts';
import { launchOptions } from '../scripts/chromium.ts';

/** Runs every story as a test, with axe. */
export default defineProject({
  root: join(import.meta.dirname, '..'),
  plugins: [bundleWorkers, storybookTest({ configDir: import.meta.dirname })],
  // Vite reloads the page, and so fails the test, when it meets a dependency late.
  optimizeDeps: { entries: [WORKER_FILES] },
  test: {
    name: 'stories',
    // The overview's stories run the same panels, several to a viewer.
    exclude: ['**/node_modules/**', 'packages/panels/src/pages/**'],
    testTimeout: 90_000,
    fileParallelism: false,
    browser: {
      enabled: true,
      headless: true,
      screenshotFailures: false,
      provider: playwright({ launchOptions: launchOptions() }),
      instances: [{ browser: 'chromium' }],
    },
  },
});
