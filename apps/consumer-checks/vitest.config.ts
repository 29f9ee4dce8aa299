import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    name: 'packaging',
    globalSetup: 'pack.ts',
    testTimeout: 180_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 60_000 } },
    // In a group of its own, so that installs and builds do not starve the browser tests.
    sequence: { groupOrder: 9 },
    maxWorkers: 3,
  },
});
