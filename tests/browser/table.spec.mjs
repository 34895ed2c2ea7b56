// The table in a real browser: by mouse, by touch and by keyboard, in the DOM and on the canvas.
import { canvasPixels, expect, phone, test } from './support/fixtures.mjs';
import { shareOfPixels, isPaper, isRed } from './support/pixels.mjs';

const roll = (page) => page.getByRole('button', { name: 'Roll' });
const deck = (page) => page.getByRole('button', { name: /^Deck/ });
const result = (page) => page.getByRole('textbox', { name: 'Result' });
const hand = (page) => page.getByRole('list', { name: 'Hand 1' }).getByRole('listitem');

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Counts the dark spots on a die's face, leaving out its edges and the side that shows. */
async function countPips(page, die) {
  const { width, height, data } = await canvasPixels(page, die);
  const dark = new Set();
  for (let y = Math.round(height * 0.14); y < height * 0.76; y++) {
    for (let x = Math.round(width * 0.16); x < width * 0.84; x++) {
      if (data[4 * (y * width + x) + 1] < 100) dark.add(y * width + x);
    }
  }
  const erase = (at) => dark.delete(at) && [1, -1, width, -width].forEach((by) => erase(at + by));
  let pips = 0;
  for (; dark.size > 0; pips++) erase(dark.values().next().value);
  return pips;
}

// Every pixel is drawn in software here, so the window is no larger than it need be.
const smallWindow = { viewport: { width: 800, height: 400 } };

// Each gives a function that presses one control, as fast as it is called.
const devices = {
  mouse: {
    options: smallWindow,
    async reach(page, control) {
      const centre = await centreOf(control);
      return () => page.mouse.click(...centre);
    },
  },
  touch: {
    options: phone,
    async reach(page, control) {
      const centre = await centreOf(control);
      return () => page.touchscreen.tap(...centre);
    },
  },
  keyboard: {
    options: smallWindow,
    async reach(page, control) {
      const focused = () => control.evaluate((element) => element === document.activeElement);
      for (let tabs = 0; tabs < 20 && !(await focused()); tabs++) await page.keyboard.press('Tab');
      let presses = 0;
      return () => page.keyboard.press(presses++ % 2 ? 'Space' : 'Enter');
    },
  },
};

for (const [name, device] of Object.entries(devices)) {
  test.describe(`by ${name}`, () => {
    test.use({ ...device.options, deviceScaleFactor: 1 });

    test('Roll names its result, and the deck deals 52 different cards', async ({ page, open }) => {
      await open('#/?seed=demo');
      await expect(result(page)).toHaveValue('');
      await (
        await device.reach(page, roll(page))
      )();
      await expect(result(page)).toHaveValue('Three of a Kind');
      for (const [index, face] of [2, 4, 2, 2, 3].entries()) {
        const die = page.getByRole('img', { name: `Die ${index + 1}: ${face}` });
        await expect.poll(() => countPips(page, die)).toBe(face);
      }

      const deal = await device.reach(page, deck(page));
      await deal();
      await expect(hand(page)).toHaveText(['10 of Diamonds']);
      await expect.poll(() => shareOfPixels(page, hand(page), isPaper)).toBeGreaterThan(0.5);
      expect(await shareOfPixels(page, hand(page), isRed)).toBeGreaterThan(0.05);

      for (let card = 1; card < 52; card++) await deal();
      await expect(deck(page)).toHaveAccessibleName('Deck, 0 cards left');
      expect(new Set(await hand(page).allTextContents()).size).toBe(52);
      await expect(page.getByText('The deck is empty', { exact: true })).toBeAttached();
      await expect.poll(() => shareOfPixels(page, deck(page), isRed)).toBe(0);
    });
  });
}

test.describe('with animation', () => {
  test.use({ ...phone, contextOptions: { reducedMotion: 'no-preference' } });

  test('ten fast taps deal ten cards, and then nothing is drawn', async ({ page, open }) => {
    await page.addInitScript(() => {
      const request = requestAnimationFrame;
      window.framesAsked = 0;
      window.requestAnimationFrame = (callback) => (window.framesAsked++, request(callback));
    });
    await open();
    const tap = await devices.touch.reach(page, deck(page));
    for (let taps = 0; taps < 10; taps++) await tap();
    await expect(hand(page)).toHaveCount(10);

    const framesInASecond = () =>
      page.evaluate(async () => {
        const before = window.framesAsked;
        await new Promise((resolve) => setTimeout(resolve, 1000));
        return window.framesAsked - before;
      });
    await expect.poll(framesInASecond).toBe(0);
    expect(await page.evaluate(() => window.framesAsked)).toBeGreaterThan(1);
  });
});

test('each load shuffles afresh', async ({ page, open }) => {
  const firstCards = async () => {
    await deck(page).waitFor();
    for (let card = 0; card < 8; card++) await page.keyboard.press('d');
    await expect(hand(page)).toHaveCount(8);
    return hand(page).allTextContents();
  };
  await open();
  const before = await firstCards();
  await page.reload();
  expect(await firstCards()).not.toEqual(before);
});

test('Back and Forward move between screens and leave the table as it was', async ({
  page,
  open,
}) => {
  await open('#/?seed=demo');
  await deck(page).click();
  await page.getByRole('link', { name: 'Games' }).click();
  await expect(page).toHaveURL(/#\/games$/);
  await page.goBack();
  await expect(hand(page)).toHaveText(['10 of Diamonds']);
  await page.goForward();
  await expect(page).toHaveTitle('Games – Game of Chance');
});

test('Back closes a dialog, and with none open leaves the screen at once', async ({
  page,
  open,
}) => {
  const dialog = page.getByRole('dialog');
  await open('#/games');
  await page.getByRole('link', { name: 'Table' }).click();
  await page.getByRole('button', { name: 'Other dice' }).click();
  await expect(dialog).toHaveCount(1);
  await page.goBack();
  await expect(dialog).toHaveCount(0);

  await page.getByRole('button', { name: 'Other dice' }).click();
  // A first click takes the field's whole text, so that typing replaces it.
  await dialog.getByRole('textbox', { name: 'Dice notation' }).click();
  await page.keyboard.type('3d4\n');
  await expect(page).toHaveURL(/dice=3d4$/);
  await page.getByRole('link', { name: 'Settings' }).click();
  await page.goBack();
  await expect(page).toHaveURL(/dice=3d4$/);
  await page.goBack();
  await expect(page).toHaveTitle('Games – Game of Chance');
});

test.describe('loading', () => {
  test.use({ allowedErrors: /Failed to load resource/ });

  test('a slow module leaves something to look at', async ({ page, site }) => {
    const { promise: held, resolve: release } = Promise.withResolvers();
    await page.route(/chance.*\.wasm$/, (route) => held.then(() => route.continue()));
    await page.goto(site.url, { waitUntil: 'domcontentloaded' });
    await expect(page.getByText('Setting the table…')).toBeVisible();
    release();
    await roll(page).click();
    await expect(result(page)).not.toHaveValue('');
  });

  for (const [what, address, cause] of [
    ['module', /chance.*\.wasm$/, /chance\.wasm: HTTP 503/],
    ['script', /main.*\.js$/, /script did not load/],
  ]) {
    test(`a ${what} that fails is named, and can be tried again`, async ({ page, site }) => {
      await page.route(address, (route) => route.fulfill({ status: 503 }));
      await page.goto(site.url);
      await expect(page.getByRole('alert')).toContainText(cause);
      await page.unroute(address);
      await page.getByRole('button', { name: 'Try again' }).click();
      await roll(page).click();
      await expect(result(page)).not.toHaveValue('');
    });
  }
});

test.describe('other dice', () => {
  test.use(phone);

  test('an address rolls its dice, and large odds come from the worker', async ({ page, open }) => {
    await open('#/?dice=2d6&seed=demo');
    await roll(page).click();
    await expect(result(page)).toHaveValue('6 · 6 or more: 72%');

    await page.getByRole('button', { name: 'Other dice' }).click();
    await page.getByRole('textbox', { name: 'Dice notation' }).fill('100 D100 kh 99');
    await page.keyboard.press('Enter');
    await expect(result(page)).toHaveValue(/^\d+ · [\d,]+ or more: /);
    await expect(page).toHaveURL(/dice=100d100kh99$/);
  });
});
