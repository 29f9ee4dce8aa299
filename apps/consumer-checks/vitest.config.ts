import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    name: 'packaging',
    globalSetup: 'pack.ts',
    testTimeout: 300_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 60_000 } },
    // In a group of its own, since only a group can have its own number of workers.
    sequence: { groupOrder: 9 },
    maxWorkers: 3,
  },
});
