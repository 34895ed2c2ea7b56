// `chance play --save`, through the real program: several at once, signals and permissions.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { test } from 'node:test';

import { chance, program } from './support.mjs';

function scratchFile(t) {
  const folder = fs.mkdtempSync(join(tmpdir(), 'chance-save-'));
  t.after(() => fs.rmSync(folder, { recursive: true }));
  return join(folder, 'game.json');
}

const wholeGame = '1\n'.repeat(20);
const text = (file) => fs.readFileSync(file, 'utf8');
const saved = (file) => JSON.parse(text(file));
const command = (file, game = '21') => ['play', game, '--seed', 'demo', '--save', file];
const play = (file, input, game) => chance(command(file, game), { input });

/** Starts a game and waits for its first prompt. `finish` types the rest of its input. */
async function sitDown(t, file, game) {
  const child = spawn(program, command(file, game));
  t.after(() => child.kill());
  const closed = once(child, 'close');
  const output = { stdout: '', stderr: '' };
  child.stdin.on('error', () => {}); // It may end before it has read everything.
  child.stderr.on('data', (data) => (output.stderr += data));
  const prompted = new Promise((resolve) =>
    child.stdout.on('data', (data) => (output.stdout += data).endsWith('> ') && resolve()),
  );
  await Promise.race([prompted, closed]);
  async function finish(input) {
    child.stdin.end(input);
    const [status, signal] = await closed;
    return { status, signal, ...output };
  }
  return { child, finish };
}

test('an idle game catches up with one that was finished elsewhere', async (t) => {
  const file = scratchFile(t);
  const idle = await sitDown(t, file);
  play(file, wholeGame);
  const finished = text(file);

  const { status, stdout } = await idle.finish('1\n');
  assert.equal(status, 0);
  assert.match(stdout, /moved on elsewhere, so no move was made here[^]*wins?/);
  assert.equal(text(file), finished);
});

test('play goes on from where the other left off, and a hint still counts', async (t) => {
  const file = scratchFile(t);
  const idle = await sitDown(t, file);
  play(file, '3\n');
  await idle.finish('hint\n2\n');
  assert.deepEqual(saved(file).moves, ['start 1', 'add 3', 'add 2']);
  assert.equal(saved(file).assisted, true);
});

test('of several games at once, every move is either kept or said to be dropped', async (t) => {
  const file = scratchFile(t);
  const games = [];
  for (let count = 0; count < 4; count++) games.push(await sitDown(t, file, 'roll'));
  const ends = await Promise.all(games.map((game) => game.finish('\n'.repeat(25))));
  const dropped = ends.flatMap(({ stdout }) => stdout.match(/moved on elsewhere/g) ?? []);
  assert.equal(saved(file).moves.length + dropped.length, 4 * 25);
});

test('a file that has become something else is left as it is', async (t) => {
  const file = scratchFile(t);
  const changes = [
    [() => (fs.rmSync(file), play(file, '3\n')), /now holds another game/],
    [() => fs.writeFileSync(file, 'my notes'), /not valid JSON.*left as it is/],
    [() => fs.chmodSync(file, 0o444), /is read-only/],
  ];
  for (const [change, cause] of changes) {
    const idle = await sitDown(t, file);
    change();
    const before = text(file);
    const { status, stderr } = await idle.finish('1\n');
    assert.equal(status, 1);
    assert.match(stderr, cause);
    assert.equal(text(file), before);
    fs.rmSync(file);
  }
});

test('members that this release does not know are kept, even if added during play', async (t) => {
  const file = scratchFile(t);
  const game = await sitDown(t, file);
  const record = { ...saved(file), notes: { venue: 'Café', tags: [1, 2.5, null] } };
  record.players[1].colour = 'red';
  fs.writeFileSync(file, JSON.stringify(record));
  await game.finish('2\n');
  assert.deepEqual(saved(file), { ...record, moves: ['start 1', 'add 2'] });
});

test('the file is not rewritten when no move is made', (t) => {
  const file = scratchFile(t);
  for (const moves of ['3\n', wholeGame]) {
    play(file, moves);
    const compact = JSON.stringify(saved(file));
    fs.writeFileSync(file, compact);
    assert.equal(play(file, 'moves\n9\nquit\n').status, 0);
    assert.equal(text(file), compact);
  }
});

test('a read-only file is refused before play, unless its game is over', (t) => {
  const file = scratchFile(t);
  play(file, '3\n');
  fs.chmodSync(file, 0o444);
  const { status, stdout, stderr } = play(file, '3\n');
  assert.deepEqual({ status, stdout }, { status: 1, stdout: '' });
  assert.match(stderr, /game\.json is read-only/);

  fs.chmodSync(file, 0o644);
  play(file, wholeGame);
  fs.chmodSync(file, 0o444);
  assert.match(play(file, '').stdout, /already finished/);
});

test('a signal in the middle of a save leaves a whole record and nothing else', async (t) => {
  const file = scratchFile(t);
  for (const signal of ['SIGINT', 'SIGINT', 'SIGINT', 'SIGTERM', 'SIGHUP']) {
    const game = await sitDown(t, file, 'roll');
    // The first change in the folder is the making of the draft.
    const watcher = fs.watch(dirname(file), () => game.child.kill(signal));
    const end = await game.finish('\n'.repeat(10_000));
    watcher.close();
    assert.equal(end.signal, signal);
    assert.deepEqual(fs.readdirSync(dirname(file)), ['game.json']);
    assert.equal(chance(['replay', file]).status, 0);
  }
});
