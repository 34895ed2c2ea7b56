// Families keep whole games on one small phone, by real taps.
import { expect, phone, ready, test } from './support/fixtures.mjs';
import { expectNoViolations } from './support/games.mjs';

test.use(phone);

const players = ['North', 'East', 'South', 'West'];

/** Each box, in the order of play, with what the four scored there. */
const rounds = Object.entries({
  Fours: [12, 16, 8, 4],
  Yahtzee: [0, 50, 0, 0],
  Ones: [3, 2, 0, 4],
  'Full House': [25, 0, 25, 25],
  Sixes: [18, 24, 12, 24],
  Chance: [22, 17, 30, 5],
  Twos: [6, 6, 8, 2],
  'Large Straight': [40, 40, 0, 40],
  Threes: [9, 6, 12, 6],
  'Three of a Kind': [27, 22, 14, 0],
  Fives: [15, 25, 15, 10],
  'Small Straight': [30, 30, 30, 0],
  'Four of a Kind': [0, 26, 9, 18],
});

test('four people keep a game in two taps a turn, and mend a slip', async ({ page, open }) => {
  test.slow();
  const button = (name) => page.getByRole('button', { name, exact: true });
  const mirror = page.locator('#mirror');
  let taps = 0;
  const tap = async (control) => {
    const { x, y, width, height } = await control.boundingBox();
    expect(y + height).toBeLessThanOrEqual(phone.viewport.height);
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    taps++;
  };
  const write = async (player, box, points) => {
    await tap(button(new RegExp(`^${player}, ${box}:`)));
    await tap(button(String(points)));
  };

  await open('#/pad');
  await expect(mirror.getByText('Player 2, Total: 0')).toBeAttached();
  await button('New game').click();
  for (const [seat, name] of players.entries()) {
    if (seat >= 2) await button('Add a player').click();
    await page.getByRole('textbox', { name: `Player ${seat + 1}’s name` }).fill(name);
  }
  await button('Start').click();

  for (const [round, [box, scores]] of rounds.entries()) {
    for (const [seat, player] of players.entries()) {
      await expect(mirror.getByText(`Next: ${player}`)).toBeAttached();
      const slip = box === 'Sixes' && player === 'North';
      await write(player, box, slip ? 12 : scores[seat]);
    }
    if (box === 'Fives') await write('East', 'Extra Yahtzees', 100);
    if (rounds[round - 3]?.[0] === 'Sixes') {
      await write('North', 'Sixes', 18);
      await expect(button('North, Sixes: 18')).toBeAttached();
      await page.reload();
      await ready(page);
    }
  }
  expect(taps / (rounds.length * players.length)).toBeLessThanOrEqual(2.2);

  // North has exactly 63 above, thanks to the correction, and East has an extra Yahtzee.
  const totals = [207 + 35, 264 + 35 + 100, 163, 138];
  await expect(
    mirror.getByText('Games won: East (1), North (0), South (0), West (0)'),
  ).toBeAttached();
  await page.reload();
  await ready(page);
  for (const [seat, player] of players.entries()) {
    await expect(
      page.getByRole('cell', { name: `${player}, Total: ${totals[seat]}` }),
    ).toBeVisible();
    for (const [box, scores] of rounds) {
      await expect(
        mirror.getByText(`${player}, ${box}: ${scores[seat]}`, { exact: true }),
      ).toBeAttached();
    }
  }
  await expect(page.getByRole('heading', { name: 'East wins with 399 points!' })).toBeVisible();
  await expectNoViolations(page);

  // On paper it is a table of figures, with a line for each box.
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('#canvas')).toBeHidden();
  await expect(button('Rematch')).toBeHidden();
  const [left, right] = await Promise.all(
    ['North, Fours: 12', 'West, Fours: 4'].map((name) => button(name).boundingBox()),
  );
  expect(left.y).toBe(right.y);
  expect(await button('North, Fours: 12').getAttribute('data-figure')).toBe('12');
  await page.emulateMedia({ media: 'screen' });

  await button('Rematch').click();
  await expect(mirror.getByText('Next: East')).toBeAttached();

  await open('#/history');
  await expect(button(/^East beat 3 others with 399.*Score pad/)).toBeAttached();
  await expect(
    page.getByRole('table', { name: 'Standings by player' }).getByRole('row'),
  ).toHaveText([
    'PlayerGamesWinsMeanBest',
    ['East', 1, 1, '399.0', 399].join(''),
    ['North', 1, 0, '242.0', 242].join(''),
    ['South', 1, 0, '163.0', 163].join(''),
    ['West', 1, 0, '138.0', 138].join(''),
  ]);
  await expectNoViolations(page);
});

test('eight keep an evening of Farkle, with a late arrival, a correction and a reload', async ({
  page,
  open,
}) => {
  const button = (name) => page.getByRole('button', { name, exact: true });
  const says = (text) =>
    expect(page.locator('#mirror').getByText(text, { exact: true })).toBeAttached();
  // The keys never move, so each is looked for once.
  const places = new Map();
  const press = async (keys) => {
    for (const key of keys.split(' ')) {
      if (!places.has(key)) places.set(key, await button(key).boundingBox());
      const { x, y, width, height } = places.get(key);
      await page.touchscreen.tap(x + width / 2, y + height / 2);
    }
  };
  const family = ['Ann', 'Bo', 'Christopher', 'Christina', 'Grandma Rose', 'Maximilian', 'Zoë'];

  await open('#/pad?card=farkle');
  await button('New game').click();
  for (const [seat, name] of family.entries()) {
    if (seat >= 2) await button('Add a player').click();
    await page.getByRole('textbox', { name: `Player ${seat + 1}’s name` }).fill(name);
  }
  await button('Start').click();

  await press('3 50 Bank');
  await expect(
    page.getByRole('main').getByText(/^A first bank must be at least 500/),
  ).toBeAttached();
  await press('5 50 Bank Farkle 6 00 Bank 7 00 Bank 9 0 00 Bank Farkle 8 00 Bank');
  await says('Grandma Rose leads by 8,200');

  await button('Players: join or leave').click();
  await button('Add a player').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Ivy');
  await button('Save').click();
  await says('Ivy, round 1: away');

  await button('Christopher, round 1: 600').click();
  await press('6 50 Correct');
  await page.reload();
  await ready(page);
  await says('Christopher, Total: 650');

  await press('1 00 Bank 5 00 Bank Farkle 50 Bank 1 0 00 Bank');
  await says('Last turn: needs 10,050 to win');
  await expectNoViolations(page);
  await press('Farkle 2 00 Bank 1 2 00 Bank Farkle 1 50 Bank Farkle 3 00 Bank');
  await expect(
    page.getByRole('heading', { name: 'Grandma Rose wins with 10,000 points!' }),
  ).toBeVisible();

  await button('Scorecard').click();
  const totals = ['650', '650', '650', '1,050', '10,000', '0', '1,000', '1,200'];
  for (const [seat, name] of [...family, 'Ivy'].entries()) {
    const total = page.getByRole('cell', { name: `${name}, Total: ${totals[seat]}`, exact: true });
    await expect(total).toBeInViewport({ ratio: 1 });
  }
  await open('#/history');
  await expect(button(/^Grandma Rose beat 7 others with 10,000\. Farkle/)).toBeAttached();
});
