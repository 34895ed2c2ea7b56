// The table needs none of the code that comes later, and the other screens wait for it.
import { readFileSync, readdirSync } from 'node:fs';
import { expect, phone, test } from './support/fixtures.mjs';
import { press } from './support/play.mjs';

test.use(phone);

const screens = /screens-.*\.wasm$/;
const link = (page, name) => page.getByRole('link', { name, exact: true });

test('the whole table plays while the other screens are held up', async ({ page, open }) => {
  for (const game of ['yahtzee', 'pig']) {
    await open(`#/${game}?seed=demo`);
    await press(page, /^Roll/);
  }
  await page.goto('about:blank');
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route(screens, (route) => held.then(() => route.continue()));
  await open();
  await expect(page.getByRole('button', { name: /^Continue Pig/ })).toBeVisible();

  // Each enabled control that stays on the table, also in its dialog, a few times over.
  const controls = page
    .locator('#mirror button:not([inert] *)')
    .filter({ hasNotText: /Continue|Yahtzee/ });
  for (let turn = 0; turn < 40; turn++) {
    await controls.nth((turn * 7) % (await controls.count())).dispatchEvent('click');
    await page.evaluate(() => (location.hash = '#/'));
  }
  await page.keyboard.press('Escape');

  await link(page, 'Games').click();
  await expect(page.getByText('Loading…', { exact: true }).last()).toBeAttached();
  release();
  await expect(page.getByText('Welcome to the Game of Chance!')).toBeAttached();
});

/** A profile in German and Light, with a friend's game and half a game of every kind. */
function wellUsedStore() {
  const read = (name) => JSON.parse(readFileSync(`tests/records/${name}`, 'utf8'));
  const shared = read('v2/friends/save.json');
  const halves = readdirSync('tests/records/playthroughs')
    .filter((name) => name.endsWith('.json') && !/^(deck|roll)\./.test(name))
    .map((name) => ({ ...read(`playthroughs/${name}`), id: name.replace('.json', '') }))
    .map((game) => ({ ...game, moves: game.moves.slice(0, game.moves.length / 2) }));
  return [
    ['settings.json', { ...read('v1/data/settings.json'), language: 'de', theme: 'light' }],
    [`friends/${shared.id.split('-')[0]}.json`, read('v2/friends/party.json')],
    ...[shared, ...halves].map((game) => [`saves/${game.id}.json`, { ...game, save: shared.save }]),
  ];
}

test('the table says the same without the later code and data as with them', async ({
  page,
  open,
}) => {
  await page.addInitScript((files) => {
    if (location.href === 'about:blank') return;
    localStorage.clear();
    for (const [key, value] of files) {
      localStorage.setItem(`game-of-chance:${location.pathname}:${key}`, JSON.stringify(value));
    }
  }, wellUsedStore());
  const play = async () => {
    const said = [];
    for (const name of [/^Würfeln/, /^Würfel 1 halten/, /^Würfeln/, /^Stapel/, /^Mischen/]) {
      const before = await page.locator('#mirror').ariaSnapshot();
      await press(page, name);
      await expect.poll(() => page.locator('#mirror').ariaSnapshot()).not.toBe(before);
      said.push(await page.locator('#mirror').ariaSnapshot());
    }
    return said;
  };

  await open('#/?seed=demo&dice=5d6'); // An address that waits for both modules.
  const withBoth = await play();
  expect(withBoth[0]).toContain('Weiter: Yatzy, Runde 8');
  await page.goto('about:blank');
  await page.route(screens, () => undefined);
  await open('#/?seed=demo');
  expect(await play()).toEqual(withBoth);
});

test.describe('if the other screens cannot be had', () => {
  test.use({ allowedErrors: /503/ });

  test('the table goes on, and leaving it says why', async ({ page, open }) => {
    await page.route(screens, (route) => route.fulfill({ status: 503 }));
    await open('#/?seed=demo');
    await press(page, /^Roll/);
    await expect(page.getByText('Three of a Kind').first()).toBeAttached();
    await link(page, 'Games').click();
    await expect(page.getByText(/screens\.wasm: HTTP 503/)).toBeVisible();
  });
});

test('five dice roll and are held while the chooser waits for its code', async ({ page, open }) => {
  const { promise: held, resolve: release } = Promise.withResolvers();
  await page.route(screens, (route) => held.then(() => route.continue()));
  await open('#/?seed=demo');
  for (const name of [/^Roll/, /^Hold die 1/, /^Roll/, /^Other dice/]) await press(page, name);
  await expect(page.getByRole('dialog', { name: 'Loading…' })).toBeAttached();
  release();
  for (const name of [/^d20/, /^Roll d20/]) await press(page, name);
  await expect(page.getByRole('textbox', { name: 'Result' })).toHaveValue(/^\d+ · /);
});
