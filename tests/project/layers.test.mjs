// That the lint of the arrows between folders can fail.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { writeFolder } from '../../tools/site/files.mjs';
import { attempt, scratchFolder } from './support.mjs';

function lint(path, header) {
  const folder = scratchFolder();
  const files = { 'games/war/war.hpp': '', 'games/word/word.hpp': '' };
  files[path] = `#include "${header}"\n`;
  writeFolder(
    folder,
    new Map(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])),
  );
  return attempt(process.execPath, ['tools/lint/layers.mjs', folder]);
}

test('a folder may use those below it, and a game its own folders', () => {
  const clean = { status: 0, output: '' };
  assert.deepEqual(lint('ui/shell.cpp', 'base/text.hpp'), clean);
  assert.deepEqual(lint('ui/games/war/screen.cpp', 'games/war/war.hpp'), clean);
  assert.deepEqual(lint('games/registry.cpp', 'games/war/war.hpp'), clean);
});

test('an arrow that points up, or generic code that knows a game, fails', () => {
  for (const [path, header, cause] of [
    ['core/match.cpp', 'games/registry.hpp', /core may not use games/],
    ['cli/play.cpp', 'app/app.hpp', /cli may not use app/],
    ['games/pad/pad.cpp', 'games/war/war.hpp', /may not know the game war/],
    ['app/app.cpp', 'games/war/war.hpp', /may not know the game war/],
    ['ui/games/word/screen.cpp', 'ui/games/war/views.hpp', /may not know the game war/],
  ]) {
    const { status, output } = lint(path, header);
    assert.equal(status, 1);
    assert.match(output, cause);
  }
});
