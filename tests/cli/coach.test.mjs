// `chance solve`, `advise` and `review`, through the real program: each solves the game.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { chance } from './support.mjs';

function json(line, options) {
  const { status, stdout, stderr } = chance([...line.split(' '), '--json'], options);
  assert.deepEqual({ status, stderr }, { status: 0, stderr: '' });
  return JSON.parse(stdout);
}

function near(actual, expected, tolerance = 0.005) {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not ${expected}`);
}

function record(moves, fields = {}) {
  const players = [{ name: 'Zoë\u001b[2J' }];
  const whole = { format: 'game-of-chance', version: 1, game: 'yahtzee', players, seed: null };
  return { input: JSON.stringify({ ...whole, moves, ...fields }) };
}

test('solve prints the expected score', () => {
  assert.deepEqual(json('solve'), { expected: 254.5877 });
  assert.deepEqual(json('solve --game pig'), { first_player_wins: 0.5305927 });
  assert.equal(chance(['solve', '--rules', 'none']).stdout, '245.8708\n');
});

test('advise lists every legal move, best first', () => {
  const { moves } = json('advise --dice 1 1 6 6 6 --rolls-left 2 --rules free');
  assert.equal(moves.length, 13 + 11);
  assert.equal(moves[0].move, 'keep 666');
  near(moves[0].value, 265.12);
  const text = chance('advise --dice 66661 --rolls-left 0 --rules free'.split(' ')).stdout;
  assert.match(text, /^score sixes +268\.23 +best\n/);
});

test('a value counts a bonus that the move earns, and not one already earned', () => {
  const last = 'advise --dice 66666 --rolls-left 0 --open sixes';
  assert.deepEqual(json(`${last} --upper 33`).moves, [{ move: 'score sixes', value: 65 }]);
  assert.equal(json(`${last} --upper 70 --yahtzee-scored`).moves[0].value, 130);
});

test('an upper total is asked for where the bonus depends on it, and nowhere else', () => {
  const sixes = 'advise --dice 66612 --rolls-left 0 --open sixes,chance';
  const duel = `${sixes} --upper 45 --lead 0 --rival-open`;
  for (const [line, option] of [
    [sixes, '--upper'],
    [`${sixes} --game yatzy`, '--upper'],
    [`${duel} ones`, '--rival-upper'],
  ]) {
    const { status, stdout, stderr } = chance(line.split(' '));
    assert.deepEqual({ status, stdout }, { status: 1, stdout: '' });
    assert.ok(stderr.includes(`Give ${option},`), stderr);
  }
  assert.equal(json(`${sixes} --upper 45`).moves[0].move, 'score sixes');
  assert.equal(json(`${duel} chance`).exact, true);
  json('advise --dice 66612 --rolls-left 0 --open ones,twos,threes,fours,fives,sixes');
});

test('an impossible position is refused with its reason', () => {
  for (const [flags, reason] of [
    ['--dice 1234 --rolls-left 0', /5 dice, not 4/],
    ['--dice 12345 --rolls-left 3', /--rolls-left/],
    ['--dice 12345 --rolls-left 0 --open sevens', /"sevens" is not a box/],
    ['--dice 12345 --rolls-left 0 --open ones,ones', /names ones twice/],
    ['--dice 12345 --rolls-left 0 --open ,', /at least one box/],
    ['--dice 12345 --rolls-left 0 --upper 5', /no upper box is filled/],
    ['--dice 12345 --rolls-left 0 --yahtzee-scored', /while it is open/],
    ['--dice 12345 --rolls-left 0 --rules loose', /not a rule set/],
  ]) {
    const { status, stdout, stderr } = chance(['advise', ...flags.split(' ')]);
    assert.deepEqual({ status, stdout }, { status: 1, stdout: '' });
    assert.match(stderr, reason);
  }
  assert.equal(chance(['advise', '--dice', '12345']).status, 2);
});

const gamble = 'advise --dice 23444 --rolls-left 2 --open large-straight,yahtzee';

test('advise with a rival ranks for winning, and says whether that is exact', () => {
  const { exact, moves } = json(`${gamble} --rival-open chance --lead -30`);
  const [best] = moves;
  const forPoints = moves.find(({ move }) => move === 'keep 234');
  assert.deepEqual(
    [exact, best.move, best.win, forPoints.win],
    [true, 'keep 444', 0.038672, 0.017419],
  );
  assert.ok(forPoints.value > best.value);
  assert.ok(moves.every(({ win }, index) => index === 0 || win <= moves[index - 1].win));

  const last = 'advise --dice 11112 --rolls-left 2 --open yahtzee --rival-open none --lead -1';
  assert.match(chance(last.split(' ')).stdout, /^keep 1111 .* 30\.56% to win\n/);
  const five = 'ones,twos,threes,fours,chance';
  const early = `advise --dice 11112 --rolls-left 2 --open ${five} --rival-open ${five} --lead 0`;
  assert.equal(json(`${early} --upper 0 --rival-upper 0`).exact, false);
});

test('an impossible rival is refused with its reason', () => {
  for (const [flags, status, reason] of [
    ['--rival-open none --lead 0', 1, /or one fewer: 2 or 1, not 0/],
    ['--rival-open ones,twos,threes --lead 0', 1, /2 or 1, not 3/],
    ['--rival-open ones,ones --lead 0', 1, /--rival-open names ones twice/],
    ['--rival-open yahtzee --rival-yahtzee-scored --lead 0', 1, /rival's card.*while it is open/],
    ['--rival-open ones --rival-upper 1 --lead 0', 1, /rival's card.*cannot be 1/],
    ['--rival-open chance --lead 1.5', 1, /--lead must be a whole number/],
    ['--rival-open ones', 2, /--lead/],
    ['--lead 3', 2, /--rival-open/],
    ['--rival-upper 3', 2, /--rival-open/],
  ]) {
    const answer = chance(`${gamble} ${flags}`.split(' '));
    assert.deepEqual([answer.status, answer.stdout], [status, '']);
    assert.match(answer.stderr, reason);
  }
});

test('review excuses the gamble that a challenge calls for', () => {
  const boxes = json('advise --dice 12345 --rolls-left 0').moves.map(({ move }) => move);
  const first = boxes.filter((move) => !/large-straight|yahtzee/.test(move));
  const moves = [...first.flatMap((move) => ['dice 12345', move]), 'dice 23444', 'keep 444'];
  const game = record(moves, { challenge: { name: 'Bo', score: 105 } });
  const last = json('review -', game).players[0].decisions.at(-1);
  assert.ok(last.loss > 0.5);
  assert.deepEqual([last.grade, last.best, last.best_to_win], ['best', 'keep 234', 'keep 444']);
  assert.match(chance(['review', '-'], game).stdout, /keep 444 .* Best to win: \d/);
});

test('review splits a whole game exactly', () => {
  const boxes = json('advise --dice 12345 --rolls-left 0').moves.map(({ move }) => move);
  const game = record(boxes.flatMap((move) => ['dice 12345', move]));
  const [player] = json('review -', game).players;
  assert.equal(player.score, 15 + 30 + 40 + 15);
  near(player.expected + player.luck - player.loss, player.score, 0.0001);
  assert.equal(player.decisions.length, 13);
  assert.match(chance(['review', '-'], game).stdout, / lost = score 100\.\n$/);
});

test('review grades a game in progress, and prints a name only as text', () => {
  const game = record(['dice 11666', 'score full-house'], { options: { rules: 'free' } });
  const { stdout } = chance(['review', '-'], game);
  assert.match(stdout, /11666 +\+10\.53 +score full-house +11\.20 +Blunder; best: keep 666\n/);
  assert.match(stdout, /= 253\.91 expected now, with 25 scored\./);
  assert.ok(stdout.startsWith('Zoë') && !stdout.includes('\u001b'));
});

test('solve and advise take Kniffel and Yacht', () => {
  assert.deepEqual(json('solve --rules kniffel'), { expected: 250.7651 });
  assert.deepEqual(json('solve --game yacht'), { expected: 191.7744 });
  const last = '--dice 22222 --rolls-left 0 --open full-house';
  assert.equal(json(`advise --rules kniffel ${last} --yahtzee-scored`).moves[0].value, 25 + 50);
  assert.equal(json(`advise --game yacht ${last}`).moves[0].value, 10);
});

test('solve, advise and review take Yatzy', () => {
  assert.deepEqual(json('solve --game yatzy'), { expected: 248.44 });
  const { moves } = json('advise --game yatzy --dice 55566 --rolls-left 0 --open two-pairs');
  assert.deepEqual(moves, [{ move: 'score two-pairs', value: 22 }]);
  const bonus = json('advise --game yatzy --dice 66666 --rolls-left 0 --open sixes --upper 33');
  assert.equal(bonus.moves[0].value, 30 + 50);

  const [player] = json(
    'review -',
    record(['dice 55566', 'score one-pair'], { game: 'yatzy' }),
  ).players;
  near(player.expected, 248.44, 0.0001);
  assert.equal(player.score, 12);
  assert.notEqual(player.decisions[0].grade, 'best');
});

test('review refuses what it cannot judge', () => {
  const refusal = (fields) => chance(['review', '-'], record([], fields));
  assert.equal(refusal({ game: 'roll' }).status, 1);
  assert.match(refusal({ game: 'roll' }).stderr, /Only games like Yahtzee can be reviewed/);
  assert.match(refusal({ options: { rolls: 'final' } }).stderr, /needs every roll/);
});
