// clang-tidy reads a folder's sources as one, and must still find each fault and say where it is.
import assert from 'node:assert/strict';
import { readFileSync, realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { test } from 'node:test';
import { writeFolder } from '../../tools/site/files.mjs';
import { attempt, scratchFolder } from './support.mjs';

/** Checks a project that has only these sources, and returns the place and name of each fault. */
function faults(sources) {
  const cwd = realpathSync(scratchFolder());
  const commands = Object.keys(sources)
    .map((name) => join(cwd, name))
    .map((file) => ({ directory: cwd, file, command: `clang++ -Wall -c "${file}"` }));
  const files = {
    ...sources,
    '.clang-tidy': readFileSync('.clang-tidy'),
    'build/lint/compile_commands.json': JSON.stringify(commands),
    'build/web-lint/compile_commands.json': '[]',
  };
  writeFolder(cwd, new Map(Object.entries(files)));
  const args = [resolve('tools/lint/tidy.mjs'), 'cache', ...Object.keys(sources)];
  const { status, output } = attempt(process.execPath, args, { cwd });
  const found = [...output.matchAll(/(\w+\.cpp:\d+):\d+: error: .*\[([\w-]+)/g)];
  assert.equal(status, found.length > 0 ? 1 : 0, output);
  return found.map(([, place, check]) => `${place} ${check}`).sort();
}

const include = '#include <cstddef>\n';

test('what is found only in a main file is found in each source, at its own line', () => {
  assert.deepEqual(faults({ 'a.cpp': include, 'b.cpp': include }), []);
  assert.deepEqual(
    faults({
      'a.cpp': `${include}${include}`,
      'b.cpp': `${include}\nusing std::byte;\n`,
      'c.cpp': 'namespace {\nconstexpr int unused = 1;\n}\n',
    }),
    [
      'a.cpp:2 readability-duplicate-include',
      'b.cpp:3 misc-unused-using-decls',
      'c.cpp:2 clang-diagnostic-unused-const-variable',
    ],
  );
});

test('a missing #include is found, although in the build an earlier file supplies it', () => {
  const found = faults({ 'a.cpp': include, 'b.cpp': 'std::size_t size();\n' });
  assert.deepEqual(found, ['b.cpp:1 clang-diagnostic-error']);
});
