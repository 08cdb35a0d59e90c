import { defineConfig } from 'vitest/config';
import { oneFilePage } from './.config/one-file.ts';
import { contentSecurityPolicy } from './.config/policy.ts';

export default defineConfig({
  base: './',
  define: { __SINGLE_FILE__: false },
  plugins: [contentSecurityPolicy(), oneFilePage()],
  // The polyfill would fetch(), which the policy forbids.
  build: { modulePreload: { polyfill: false } },
  worker: { format: 'es' },
  // The timeout is there to catch a hang. Speed is the benchmark's business.
  test: { include: ['test/unit/**/*.test.ts'], testTimeout: 60_000 },
});
