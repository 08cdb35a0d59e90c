import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/browsers/*.test.ts'],
    // One browser at a time: they share the clipboard and the focus.
    fileParallelism: false,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000, interval: 100 } },
  },
});
