// Starting browsers on machines that are not a developer's own.
import assert from 'node:assert/strict';
import { chownSync } from 'node:fs';
import { test } from 'node:test';
import { attempt, scratchFolder } from '../project/support.mjs';
import { drivers, skipReason } from './drivers.mjs';

function anotherUsersFolder() {
  if (process.getuid() !== 0) return '/';
  const nobody = 65534;
  const folder = scratchFolder();
  chownSync(folder, nobody, nobody);
  return folder;
}

test("Firefox starts with another user's HOME", { skip: skipReason('Firefox') }, async (t) => {
  const folder = anotherUsersFolder();
  const browser = await drivers.Firefox({ ...process.env, HOME: folder, XDG_RUNTIME_DIR: folder });
  t.after(() => browser.close());
  assert.match(await browser.evaluate(() => navigator.userAgent), /Firefox/);
});

/** Runs the browsers' tests on a machine that has none of them. */
function withoutBrowsers(variables) {
  const env = { PATH: scratchFolder(), CHROMIUM: 'no-such-program', ...variables };
  return attempt(process.execPath, ['tests/display/browsers.test.mjs'], { env });
}

test('a missing browser is skipped with a message if CHANCE_SKIP names it', () => {
  const { status, output } = withoutBrowsers({ CHANCE_SKIP: 'chromium firefox webkit' });
  for (const name of Object.keys(drivers)) assert.match(output, RegExp(`${name} is not tested`));
  assert.equal(status, 0);
});

test('a missing browser fails if CHANCE_SKIP does not name it, and always in CI', () => {
  for (const variables of [
    { CHANCE_SKIP: 'chromium firefox' },
    { CHANCE_SKIP: 'chromium firefox webkit', CI: '1' },
  ]) {
    const { status, output } = withoutBrowsers(variables);
    assert.match(output, /WebKitWebDriver was not found/);
    assert.equal(status, 1);
  }
});
