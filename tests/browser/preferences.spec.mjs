// What people ask of their browser and their device: large text, their own colours, paper, and a
// screen that stays lit.
import { canvasPixels, expect, test } from './support/fixtures.mjs';
import { shareOfPixels } from './support/pixels.mjs';
import { press } from './support/play.mjs';

test.use({ deviceScaleFactor: 1 });

const isWhite = (...channels) => channels.every((channel) => channel > 245);
const isDark = (...channels) => channels.every((channel) => channel < 110);

async function devTools(page, method, parameters) {
  await (await page.context().newCDPSession(page)).send(method, parameters);
}

test('a default font of 32 pixels doubles the text, in both views', async ({ page, open }) => {
  const choice = page.getByRole('switch', { name: 'Plain view' });
  await open('#/settings');
  const usual = (await choice.boundingBox()).height;
  await devTools(page, 'Page.setFontSizes', { fontSizes: { standard: 32 } });
  await page.reload();
  expect((await choice.boundingBox()).height).toBeCloseTo(2 * usual, -1);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(720);
  await choice.click();
  await expect(page.locator('#canvas')).toBeHidden();
  await expect(choice).toHaveCSS('font-size', '32px');
});

const forcings = {
  'forced dark mode': (page) =>
    devTools(page, 'Emulation.setAutoDarkModeOverride', { enabled: true }),
  'forced dark colours': (page) =>
    page.emulateMedia({ forcedColors: 'active', colorScheme: 'dark' }),
  'forced light colours': (page) =>
    page.emulateMedia({ forcedColors: 'active', colorScheme: 'light' }),
};
for (const [name, force] of Object.entries(forcings)) {
  test(`a name can be read as it is typed, with ${name}`, async ({ page, open }) => {
    await force(page);
    await open('#/21');
    await press(page, 'New game');
    const field = page.getByRole('textbox', { name: 'Player 1’s name' });
    await field.fill('MMMMMMMM');
    const { x, y, height } = await field.boundingBox();
    const letters = {
      boundingBox: () => ({ x: x + 14, y: y + height / 2 - 5, width: 80, height: 10 }),
    };
    const { data } = await canvasPixels(page, letters);
    const greens = data.filter((_, at) => at % 4 === 1);
    expect(Math.max(...greens) - Math.min(...greens)).toBeGreaterThan(170);
  });
}

test('a scorecard, its review, History and Odds print dark on white', async ({ page, open }) => {
  const mirror = page.locator('#mirror');
  const expectOnPaper = async (text) => {
    await page.emulateMedia({ media: 'print' });
    await expect(mirror).toHaveClass('plain');
    const line = mirror.getByText(text).first();
    // The coach's figures may arrive above the line, and push it out of view.
    await expect(async () => {
      await line.scrollIntoViewIfNeeded();
      expect(await shareOfPixels(page, line, isDark)).toBeGreaterThan(0.001);
    }).toPass();
    expect(await shareOfPixels(page, undefined, isWhite)).toBeGreaterThan(0.9);
    await expect(page.getByRole('navigation')).toBeHidden();
    await expect(page.getByRole('button', { name: /^(Rematch|Delete|Run)/ })).toHaveCount(0);
    await page.emulateMedia({ media: 'screen' });
    await expect(mirror).toHaveClass('drawn');
    await expect(page.locator('#canvas')).toBeVisible();
  };

  await open('#/daily');
  await mirror.evaluate((root) => {
    const click = (name) =>
      [...root.querySelectorAll('button')]
        .find(({ textContent }) => name.test(textContent))
        .click();
    for (let round = 0; round < 13; round++) [/^Roll/, /: score \d/].forEach(click);
  });
  await expectOnPaper(/^Large Straight: /);

  // Real printing gives no time for a frame: the page must be ready when its event returns.
  await page.evaluate(() =>
    addEventListener(
      'beforeprint',
      () => (window.printed = document.getElementById('mirror').className),
    ),
  );
  await page.pdf();
  expect(await page.evaluate(() => window.printed)).toBe('plain');
  await expect(page.locator('#canvas')).toBeVisible();

  await press(page, /^Review/);
  await mirror.getByText(/= Score/).waitFor({ state: 'attached', timeout: 120_000 });
  await expectOnPaper(/= Score/);
  await open('#/history');
  await expectOnPaper(/Finished games/);
  await open('#/odds');
  await expectOnPaper(/^63\.3%/);
});

test('the screen stays awake while an unfinished game is in sight', async ({ page, open }) => {
  await page.addInitScript(() => {
    window.locks = [];
    navigator.wakeLock.request = async () => {
      const lock = { released: false, release: async () => void (lock.released = true) };
      window.locks.push(lock);
      return lock;
    };
    window.setHidden = (hidden) => {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      if (hidden) for (const lock of window.locks) lock.released = true;
      document.dispatchEvent(new Event('visibilitychange'));
    };
  });
  const expectHeld = (...held) =>
    expect
      .poll(() => page.evaluate(() => window.locks.map((lock) => !lock.released)))
      .toEqual(held);

  await open('#/games');
  await expectHeld();
  await open('#/war?seed=demo.28');
  await press(page, /^Battle$/);
  await expectHeld(true);
  await page.evaluate(() => window.setHidden(true));
  await page.evaluate(() => window.setHidden(false));
  await expectHeld(false, true);
  await press(page, 'Skip to end');
  await expectHeld(false, false);
  await press(page, 'Play again');
  await expectHeld(false, false, true);
  await open('#/settings');
  await expectHeld(false, false, false);
});

test.describe('an invitation’s QR code', () => {
  test.use({ forcedColors: 'active' });

  test('is the same in the plain view, black on white', async ({ page, open }) => {
    const code = page.getByRole('img', { name: 'QR code of the link' });
    const modulesOf = async (picture) => {
      const side = await code.locator('svg').evaluate(({ viewBox }) => viewBox.baseVal.width);
      const { data, width, height } = await canvasPixels(page, picture);
      const middles = (length) =>
        Array.from({ length: side }, (_, index) => Math.floor(((index + 0.5) * length) / side));
      const shade = (x, y) => (data[4 * (y * width + x)] < 128 ? '#' : ' ');
      // The outermost modules have round corners.
      const rows = middles(height).map((y) => middles(width).map((x) => shade(x, y)));
      return rows.slice(1, -1).map((row) => row.join(''));
    };
    await open('#/friend');
    await page.getByRole('button', { name: 'By link' }).click();
    await page.getByRole('textbox', { name: 'Your name' }).fill('Ann');
    await page.getByRole('button', { name: 'Invite' }).click();
    const drawn = await modulesOf(code);
    expect(drawn[3]).toMatch(/^ {4}#{7} .* #{7} {4}$/);

    const invitation = page.url();
    await open('#/settings');
    await page.getByRole('switch', { name: /^Plain/ }).click();
    await page.goto(invitation);
    expect(await modulesOf(code.locator('svg'))).toEqual(drawn);
  });
});
