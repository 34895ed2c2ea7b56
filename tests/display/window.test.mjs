// The native window, driven by a real pointer and keyboard, and judged by its pixels.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { test } from 'node:test';
import { chance, program } from '../cli/support.mjs';
import { scratchFolder } from '../project/support.mjs';
import { colours, pointsOf, until } from './support.mjs';

const dicePanel = { left: 0, top: 100, right: 620, bottom: 580 };
const deckPanel = { left: 630, top: 100, right: 1280, bottom: 580 };

function xdotool(...args) {
  return execFileSync('xdotool', args.map(String), { encoding: 'utf8', timeout: 90_000 }).trim();
}

/** How many separate patches of at least 50 points there are. */
function countPatches(points) {
  const left = new Set(points.map(({ x, y }) => `${x},${y}`));
  const take = (x, y) => {
    if (!left.delete(`${x},${y}`)) return 0;
    return 1 + take(x + 1, y) + take(x - 1, y) + take(x, y + 1) + take(x, y - 1);
  };
  return points.filter(({ x, y }) => take(x, y) >= 50).length;
}

test('with no display, the program says so and ends', () => {
  const env = { CHANCE_DATA_DIR: scratchFolder(), XDG_RUNTIME_DIR: scratchFolder() };
  const { status, stderr } = chance([], { env, timeout: 90_000, killSignal: 'SIGKILL' });
  assert.match(stderr, /There is no display to open a window on/);
  assert.equal(status, 1);
});

test('the window rolls by mouse, deals by keyboard, shows its metrics and quits', async (t) => {
  const env = { ...process.env, CHANCE_DATA_DIR: scratchFolder() };
  const game = spawn(program, ['--seed', 'demo'], { env, stdio: 'inherit' });
  t.after(() => game.kill('SIGKILL'));
  const window = xdotool('search', '--sync', '--onlyvisible', '--pid', game.pid);
  xdotool('windowfocus', '--sync', window);
  const find = (colour, box) => {
    const screenshot = execFileSync(
      'import',
      ['-silent', '-quality', '10', '-window', window, 'png24:-'],
      {
        maxBuffer: 2 ** 24,
      },
    );
    return pointsOf(screenshot, colours[colour], box);
  };

  await until('the Roll button', () => find('gold', dicePanel).length > 3000);
  const roll = find('gold', dicePanel);
  const pips = () => countPatches(find('ink', { ...dicePanel, bottom: roll[0].y - 8 }));
  const rolled = 2 + 4 + 2 + 2 + 3;
  assert.notEqual(pips(), rolled);
  xdotool('mousemove', '--window', window, roll[0].x + 10, roll[0].y + 20, 'click', 1);
  await until("the seed's first roll", () => pips() === rolled);

  const paper = find('paper', deckPanel).length;
  xdotool('key', 'd');
  await until('a dealt card', () => find('paper', deckPanel).length > paper + 10_000);

  assert.ok(find('black').length < 10_000);
  xdotool('key', 'F12');
  await until("Dear ImGui's windows", () => find('black').length > 50_000);

  game.kill();
  assert.deepEqual(await once(game, 'exit'), [0, null]);
});
