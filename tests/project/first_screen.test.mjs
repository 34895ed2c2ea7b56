// The check that keeps later screens out of the first module.
import assert from 'node:assert/strict';
import { resolve } from 'node:path';
import { test } from 'node:test';
import { writeFolder } from '../../tools/site/files.mjs';
import { attempt, run, scratchFolder } from './support.mjs';

/** The strays of a page whose kit does this, and which has one later screen. */
function strays(statement) {
  const cwd = scratchFolder();
  const sources = new Map([
    [
      'src/ui/kit/kit.cpp',
      `namespace chance { void screen(); void (*listed)(); void kit() { ${statement} } }
       int main() { chance::kit(); }`,
    ],
    ['src/ui/new/screen.cpp', 'namespace chance { void screen() {} }'],
  ]);
  writeFolder(cwd, sources);
  const objects = [...sources.keys()].map((source) => {
    const object = `${source}.o`;
    run('em++', ['-flto', '-c', source, '-o', object], { cwd });
    return object;
  });
  const args = [resolve('tools/site/later.mjs'), 'later.txt', ...objects];
  return attempt(process.execPath, args, { cwd }).output.match(/.* loads first, but .*/g) ?? [];
}

test('a call into a later folder is a stray, and a place in a registry is not', () => {
  assert.deepEqual(strays('screen();'), [
    'chance::kit() loads first, but uses chance::screen() of src/ui/new.',
  ]);
  assert.deepEqual(strays('listed = screen;'), []);
});
