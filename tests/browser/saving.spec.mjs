// Nothing is lost in a real browser: reloads, two tabs, failing storage, damaged data and backups.
import { readFileSync } from 'node:fs';
import { expect, ready, test } from './support/fixtures.mjs';
import { boxes } from './support/games.mjs';
import { press } from './support/play.mjs';

const HOME = 'game-of-chance:/some/sub-path/:';

const frozen = (name) => readFileSync(new URL(`../records/v1/${name}`, import.meta.url));
const notice = (page) => page.getByRole('region', { name: 'Notice' });
const button = (page, name) => page.getByRole('button', { name }).first();

async function reload(page) {
  await page.reload();
  await ready(page);
}

/** The saved games, by their keys. */
function saves(page) {
  return page.evaluate(
    (prefix) =>
      Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.startsWith(prefix))),
    `${HOME}saves/`,
  );
}

async function savedMoves(page) {
  return Object.values(await saves(page)).flatMap((text) => JSON.parse(text).moves);
}

/** Plays the lottery, which ends in one move. */
async function finishLottery(page, open) {
  await open('#/lottery', page);
  await press(page, /^Flip/);
  await button(page, 'Play again').waitFor();
}

async function importFile(page, buffer) {
  const chooser = page.waitForEvent('filechooser');
  await press(page, /^Import/);
  await (await chooser).setFiles({ name: 'file.json', mimeType: 'application/json', buffer });
}

async function download(page, name) {
  const started = page.waitForEvent('download');
  await press(page, name);
  return readFileSync(await (await started).path());
}

/** Makes a move, and finds the screen the same after a reload. */
async function moveAndReload(page, control) {
  const screen = page.getByRole('main');
  const before = await screen.ariaSnapshot();
  await control.dispatchEvent('click');
  await expect.poll(() => screen.ariaSnapshot()).not.toBe(before);
  const after = await screen.ariaSnapshot();
  await reload(page);
  await expect.poll(() => screen.ariaSnapshot()).toBe(after);
}

async function seat(page, open, game, ...names) {
  await open('#/settings');
  const lineups = [{ game, players: names.map((name) => ({ name })) }];
  const settings = { format: 'game-of-chance-settings', version: 1, lineups };
  await importFile(page, Buffer.from(JSON.stringify(settings)));
  await press(page, 'Use them');
  await expect(notice(page)).toContainText('Settings restored');
}

test('a reload after every move of a game of 21 changes nothing', async ({ page, open }) => {
  test.slow();
  await seat(page, open, '21', 'Zoë', 'Łukasz');
  await open('#/21?seed=demo');
  for (const step of [3, 3, 3, 3, 3, 3, 2]) {
    await moveAndReload(page, button(page, `+${step}`));
  }
  await open('#/history');
  await expect(page.getByRole('button', { name: /^\S+ beat .*Supplied seed/ })).toHaveCount(1);
  const keys = await page.evaluate(() => Object.keys(localStorage));
  expect(keys.filter((key) => !key.startsWith(HOME))).toEqual([]);
});

test('a reload after every move of a game of Yahtzee changes nothing', async ({ page, open }) => {
  test.slow();
  await seat(page, open, 'yahtzee', 'Zoë');
  await open('#/yahtzee?seed=demo');
  for (let round = 1; round <= 13; round++) {
    await moveAndReload(page, button(page, /^Roll/));
    const box = page.getByRole('button', { name: boxes, disabled: false }).first();
    await moveAndReload(page, box);
  }
  await expect(button(page, 'Rematch')).toBeVisible();
  expect(await savedMoves(page)).toHaveLength(26);
});

test('a reload keeps the dice, those marked to keep and the rolls left', async ({ page, open }) => {
  await open('#/yahtzee');
  for (const name of [/^Roll/, /^Die 2/, /^Roll/]) await moveAndReload(page, button(page, name));
  await expect(button(page, /^Die 2/)).toHaveAttribute('aria-pressed', 'true');
  await open('#/');
  await expect(button(page, 'Continue Yahtzee, round 1')).toBeVisible();
});

test('two tabs keep each other’s moves and history', async ({ page, context, open }) => {
  await open('#/war');
  await press(page, /^Battle/);
  const other = await context.newPage();
  await open('#/war', other);
  await press(other, /^Battle/);
  await expect(notice(page)).toContainText('another tab');
  await press(page, /^Battle/);
  await expect(notice(other)).toContainText('another tab');
  expect((await savedMoves(other)).filter((move) => move === 'battle')).toHaveLength(3);

  await finishLottery(page, open);
  await open('#/history');
  await expect(page.getByRole('button', { name: /^Player 1 (won|lost)/ })).toHaveCount(1);
  await finishLottery(other, open);
  await expect(page.getByRole('button', { name: /^Player 1 (won|lost)/ })).toHaveCount(2);
});

test('two tabs that write on one pad in the same instant keep every score', async ({
  page,
  context,
  open,
}) => {
  await open('#/pad');
  const other = await context.newPage();
  await open('#/pad', other);
  const seats = Object.entries({ 'Player 1': page, 'Player 2': other });

  for (const [box, points] of Object.entries({ Ones: 3, Twos: 6, Threes: 9, Fours: 12 })) {
    for (const [name, tab] of seats) await press(tab, new RegExp(`^${name}, ${box}:`));
    const values = seats.map(([, tab]) =>
      tab.getByRole('button', { name: String(points), exact: true }),
    );
    for (const value of values) await expect(value).toBeEnabled();
    // Each tab is busy until the same moment, so neither can hear of the other's write first.
    const moment = Date.now() + 700;
    await Promise.all(
      values.map((value) =>
        value.evaluate((element, moment) => {
          while (Date.now() < moment);
          element.click();
        }, moment),
      ),
    );
    for (const [, tab] of seats) {
      for (const [name] of seats)
        await expect(button(tab, `${name}, ${box}: ${points}`)).toBeAttached();
    }
  }
  await other.close();
  await reload(page);
  for (const [name] of seats) await expect(page.getByText(`${name}, Total: 30`)).toBeAttached();
});

test('with storage blocked, play goes on and a backup still works', async ({ page, open }) => {
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'indexedDB']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied.', 'SecurityError');
        },
      });
    }
  });
  await open('#/lottery');
  await expect(notice(page)).toContainText('Storage is blocked');
  await press(page, 'Dismiss');
  await finishLottery(page, open);
  await open('#/history');
  await expect(button(page, /^Player 1 (won|lost)/)).toBeVisible();
  await open('#/settings');
  expect(JSON.parse(await download(page, 'Export a backup')).games).toHaveLength(1);
});

test.describe('a dead IndexedDB connection', () => {
  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      const { transaction } = IDBDatabase.prototype;
      window.connections = new Set();
      IDBDatabase.prototype.transaction = function (...args) {
        window.connections.add(this);
        return transaction.apply(this, args);
      };
    }),
  );

  // Neither sends a `close` event.
  const deaths = {
    'that refuses': () => window.connections.forEach((connection) => connection.close()),
    'that is silent after time in the background': () => {
      for (const connection of window.connections) {
        const never = new Promise(() => undefined);
        connection.transaction = () => ({ store: { get: () => never }, done: never });
      }
      document.dispatchEvent(new Event('visibilitychange'));
    },
  };

  for (const [how, die] of Object.entries(deaths)) {
    test(`${how} is reopened, and nothing is lost`, async ({ page, open }) => {
      const results = page.getByRole('button', { name: /^Player 1 (won|lost)/ });
      await finishLottery(page, open);
      await open('#/history');
      await expect(results).toHaveCount(1);
      await page.evaluate(die);

      await finishLottery(page, open);
      await expect.poll(() => page.evaluate(() => window.connections.size)).toBe(2);
      await open('#/history');
      await expect(results).toHaveCount(2);
      await expect(notice(page)).toBeHidden();
      await reload(page);
      await expect(results).toHaveCount(2);
    });
  }
});

test('with storage full, play goes on, and is saved once there is room', async ({ page, open }) => {
  await open('#/war');
  await page.evaluate(() => {
    for (let size = 1 << 22, filler = ''; size > 0;) {
      try {
        localStorage.setItem('filler', filler + 'x'.repeat(size));
        filler += 'x'.repeat(size);
      } catch {
        size >>= 1;
      }
    }
  });
  await press(page, /^Battle/);
  await expect(notice(page)).toContainText('Storage is full');
  expect(await savedMoves(page)).not.toContain('battle');

  await page.evaluate(() => localStorage.removeItem('filler'));
  await press(page, /^Battle/);
  await expect(notice(page)).toBeHidden();
  expect((await savedMoves(page)).filter((move) => move === 'battle')).toHaveLength(2);
});

test('damaged data is set aside intact, and the rest opens', async ({ page, open }) => {
  await open('#/history');
  await importFile(page, frozen('backup.json'));
  await expect(notice(page)).toContainText('Imported 3 games');
  const key = `${HOME}saves/fresh-5.json`;
  const cut = (await saves(page))[key].slice(0, 100);
  await page.evaluate(
    async ([home, key, cut]) => {
      const opening = indexedDB.open(home);
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const change = opening.result.transaction('files', 'readwrite');
      change.objectStore('files').put({ not: 'text' }, 'history/0/index.tsv');
      await new Promise((resolve) => (change.oncomplete = resolve));
      localStorage.setItem(key, cut);
    },
    [HOME, key, cut],
  );
  await reload(page);
  await expect(notice(page)).toContainText('set aside');
  await expect(button(page, /^Continue Yahtzee/)).toBeVisible();
  await expect(button(page, /Łukasz.* beat |beat Łukasz/)).toBeVisible();
  await open('#/settings');
  expect(String(await download(page, /^Download: .*saves/))).toBe(cut);
});

test('a file is imported once in any encoding, and a bad one is refused', async ({
  page,
  open,
}) => {
  await open('#/history');
  const record = String(frozen('yahtzee.json'));
  await importFile(page, Buffer.from(`\uFEFF${record.replaceAll('\n', '\r\n')}`, 'utf16le'));
  await expect(notice(page)).toContainText('Imported 1 game.');
  await importFile(page, Buffer.from(record));
  await expect(notice(page)).toContainText('1 was here already');
  await importFile(page, Buffer.from(record.replace('"score ', '"score x')));
  await expect(notice(page)).toContainText(/Nothing was imported\. Move \d+/);
  await expect(page.getByRole('button', { name: /^Zoë 李雷 scored 30.*Imported/ })).toHaveCount(1);

  const unaided = (_, index) => ({ ...JSON.parse(record), id: `copy-${index}`, assisted: false });
  const backup = {
    format: 'game-of-chance-backup',
    version: 1,
    games: [JSON.parse(record), ...Array.from({ length: 20 }, unaided)],
  };
  await importFile(page, Buffer.from(JSON.stringify(backup)));
  await expect(page.getByText(/^Likely \d+ to \d+$/)).toBeVisible({ timeout: 30_000 });
});

test('a copied link opens the game for a friend, and a cut one says so', async ({
  page,
  context,
  open,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await open('#/war');
  await press(page, /^Battle/);
  for (const name of ['More', 'Share', 'Copy link']) await press(page, name);
  await expect(notice(page)).toContainText('Link copied');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const moves = await savedMoves(page);

  await page.goto(link.slice(0, -9));
  await expect(page.getByText('This link was cut short')).toBeVisible();
  await page.evaluate(() => localStorage.clear());
  await page.goto(link);
  await reload(page);
  await press(page, 'Continue this game');
  await expect(page).toHaveURL(/#\/war$/);
  await expect.poll(() => savedMoves(page)).toEqual(moves);
});
