import { defineConfig } from '@playwright/test';
import { launchOptions } from './support/chromium.js';

export default defineConfig({
  testDir: 'browser',
  outputDir: process.env.RESULTS_DIR ?? '../test-results',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  // Generous, because two busy cores with no GPU are slow. Speed is the benchmark's business.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    launchOptions: launchOptions(),
    viewport: { width: 1400, height: 1100 },
    locale: 'en-US',
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
  },
});
