// Settings of the browser tests. `./run test browser` runs them.
import { defineConfig } from '@playwright/test';
import { laptop } from './support/page.mjs';
import { chromiumOptions } from './support/programs.mjs';

export default defineConfig({
  testMatch: '*.spec.mjs',
  outputDir: '../../build/test-results',
  reporter: 'list',
  forbidOnly: true,
  fullyParallel: true,
  // WebGL in software is slow, and slower on a busy machine. These only bound a failure.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    ...laptop,
    launchOptions: chromiumOptions(),
    actionTimeout: 30_000,
    // Tests of animation, and of working offline, turn these back on.
    contextOptions: { reducedMotion: 'reduce' },
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
  },
});
