// The check that keeps later screens out of the first module, and the cut between the modules.
import assert from 'node:assert/strict';
import { resolve } from 'node:path';
import { test } from 'node:test';
import { writeFolder } from '../../tools/site/files.mjs';
import { splitModule } from '../../tools/site/split.mjs';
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

/** Cuts a program whose table and later screen share data in each way that they can. */
function cut(...linkerOptions) {
  const cwd = scratchFolder();
  const source = `
    #define EXPORTED(name) __attribute__((export_name(#name))) name
    static const char* const words[] = {"through a table", "the same end"};
    static const char* const later_words[] = {"only later", "later, with the same end"};
    static const char* const* volatile pointers = words;
    static char counter[] = "a", later_counter[] = "A";
    static const char* screen(int i) {
      if (i == 2) return ++later_counter[0], later_counter;
      return i == 3 ? counter : i == 4 ? words[0] : later_words[i];
    }
    static const char* (*volatile registry)(int) = screen;
    const char* EXPORTED(table)(int i) { return i == 2 ? ++counter[0], counter : pointers[i]; }
    const char* EXPORTED(later)(int i) { return registry(i); }`;
  writeFolder(cwd, new Map(Object.entries({ 'page.c': source, 'later.txt': 'screen' })));
  run('emcc', ['-flto', '-Oz', '-c', 'page.c'], { cwd });
  const options = ['--no-entry', '--save-temps', '--Map=chance.map', ...linkerOptions];
  run('wasm-ld', ['page.o', '-o', 'chance.wasm', ...options], { cwd });
  return splitModule(cwd);
}

test('data comes with the first module that can read it, and the second overwrites none', async () => {
  const { first, later } = cut('-O0');
  assert.deepEqual([first.includes('later,'), first.includes('only later')], [false, false]);

  const { exports } = (await WebAssembly.instantiate(first)).instance;
  const answers = (ask, questions) =>
    questions.map((i) => String(Buffer.from(exports.memory.buffer, ask(i), 40)).split('\0')[0]);
  assert.deepEqual(answers(exports.table, [0, 1, 2]), ['through a table', 'the same end', 'b']);
  assert.throws(() => exports.later(0), WebAssembly.RuntimeError);

  await WebAssembly.instantiate(later, { primary: exports });
  assert.deepEqual(answers(exports.later, [0, 1, 2, 3, 4]), [
    ...['only later', 'later, with the same end'],
    ...['B', 'b', 'through a table'],
  ]);
});

test('strings that the linker has merged stop the cut', () => {
  assert.throws(() => cut('-O1'), /has no place of its own/);
});
