// Settings of the browser tests. `./run test browser` runs them.
import { defineConfig } from '@playwright/test';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { laptop } from './support/page.mjs';
import { chromiumOptions } from './support/programs.mjs';

const specs = readdirSync(import.meta.dirname).filter((name) => name.endsWith('.spec.mjs'));
const looking = specs.filter((name) =>
  /canvasPixels|pixels\.mjs|screenshot/.test(readFileSync(join(import.meta.dirname, name), 'utf8')),
);

export default defineConfig({
  // Filling in pixels is nearly half of a test's time, so it is done for the files that look at them.
  projects: [
    {
      name: 'drawn',
      testMatch: looking,
      use: { launchOptions: chromiumOptions(), screenshot: 'only-on-failure' },
    },
    {
      name: 'undrawn',
      testMatch: specs.filter((name) => !looking.includes(name)),
      use: { launchOptions: chromiumOptions('--disable-gl-drawing-for-tests') },
    },
  ],
  outputDir: '../../build/test-results',
  reporter: 'list',
  forbidOnly: true,
  fullyParallel: true,
  // WebGL in software is slow, and slower on a busy machine. These only bound a failure.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    ...laptop,
    locale: 'en-GB',
    actionTimeout: 30_000,
    // Tests of animation, and of working offline, turn these back on.
    contextOptions: { reducedMotion: 'reduce' },
    serviceWorkers: 'block',
  },
});
