// What ./run package wrote must work on its own, far from the checkout and its tools.
import { chromium, expect } from '@playwright/test';
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { test } from 'node:test';
import { readFolder } from '../../tools/site/files.mjs';
import { serve } from '../../tools/site/server.mjs';
import { chromiumOptions } from '../browser/support/programs.mjs';
import { run, scratchFolder } from './support.mjs';

function unpack(ending) {
  const archive = readdirSync('build/test/dist').find((name) => name.endsWith(ending));
  const folder = scratchFolder();
  run('cmake', ['-E', 'tar', 'xf', resolve('build/test/dist', archive)], { cwd: folder });
  return folder;
}

function assertCredits(text, more) {
  for (const credit of [
    'Omar Cornut',
    'Sam Lantinga',
    'Niels Lohmann',
    'Inter',
    'SCOWL',
    ...more,
  ]) {
    assert.ok(text.includes(credit), `The notices do not name ${credit}.`);
  }
}

test('the native program needs nothing but itself', () => {
  const folder = unpack('.tar.gz');
  const top = join(folder, readdirSync(folder)[0]);
  const program = join(top, 'bin/chance');
  const alone = { cwd: folder, env: {} };

  assert.equal(run(program, ['roll', '--seed', 'demo'], alone), '2 4 2 2 3\tThree of a Kind\n');
  assertCredits([...readFolder(join(top, 'share')).values()].join(), ['CLI11']);
  if (process.platform === 'linux') {
    const libraries = run('ldd', [program]);
    assert.doesNotMatch(libraries, /SDL|libGL|libX11/);
    assert.ok(!libraries.includes(process.env.CHANCE_TOOLS), libraries);
  }
});

test('the site plays from wherever it is unpacked', async (t) => {
  if (process.env.CHANCE_SKIP?.includes('chromium')) return t.skip('Chromium is not installed');
  const folder = unpack('.zip');
  const files = readFolder(folder);
  assertCredits(files.get('NOTICES.txt').toString(), ['Emscripten']);
  assertCredits(files.get('lab9.html').toString(), ['Emscripten', 'fflate']);

  const site = await serve(folder, { base: '/~someone/games/' });
  t.after(() => site.close());
  const browser = await chromium.launch(chromiumOptions());
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(`${site.url}#/?seed=demo`);
  await page.getByRole('button', { name: 'Roll', exact: true }).click();
  await expect(page.getByRole('textbox', { name: 'Result' })).toHaveValue('Three of a Kind', {
    timeout: 30_000,
  });
});
