// The ways in which a canvas game usually goes wrong in a browser.
import { basename, join } from 'node:path';
import { PNG } from 'pngjs';
import { canvasPixels, expect, phone, test, viewports } from './support/fixtures.mjs';
import { isGold, isPaper, shareOfPixels } from './support/pixels.mjs';
import { press } from './support/play.mjs';

test.use({ viewport: { width: 800, height: 600 }, deviceScaleFactor: 1 });

const roll = (page) => page.getByRole('button', { name: 'Roll' });
const nameField = (page) => page.getByRole('textbox', { name: 'Player 1’s name' });

test('the canvas has one pixel for each of the screen’s, at any ratio', async ({ page, open }) => {
  await open();
  const devTools = await page.context().newCDPSession(page);
  for (const [width, height, ratio] of [
    [1280, 720, 1.5],
    [800, 600, 2],
    [360, 640, 3],
  ]) {
    const metrics = { width, height, deviceScaleFactor: ratio, mobile: false };
    await devTools.send('Emulation.setDeviceMetricsOverride', metrics);
    const size = () => page.locator('#canvas').evaluate((canvas) => [canvas.width, canvas.height]);
    await expect.poll(size).toEqual([width * ratio, height * ratio]);
  }
});

test.describe('on a dense screen', () => {
  test.use({ ...phone, deviceScaleFactor: 3 });

  test('an edge is soft for no more than a device pixel', async ({ page, open }) => {
    await open();
    const box = await page.getByRole('textbox', { name: 'Result' }).boundingBox();
    const clip = { x: box.x + box.width - 40, y: box.y - 4, width: 1, height: 8 };
    const { width, height, data } = PNG.sync.read(await page.screenshot({ clip }));
    const reds = Array.from({ length: height }, (_, y) => data[4 * y * width]);
    expect([reds[0] < 40, reds.at(-1) > 240]).toEqual([true, true]);
    expect(reds.filter((red) => red >= 40 && red <= 240).length).toBeLessThanOrEqual(1);
  });
});

test('the browser keeps its own keys and zoom', async ({ page, open }) => {
  await open();
  const cancelled = (type, init) =>
    roll(page).evaluate(
      (target, [type, init]) => {
        const Kind = type === 'wheel' ? WheelEvent : KeyboardEvent;
        return !target.dispatchEvent(new Kind(type, { ...init, bubbles: true, cancelable: true }));
      },
      [type, init],
    );
  for (const key of ['F5', 'F12', 'Tab', 'Backspace', 'ArrowDown', '/']) {
    expect(await cancelled('keydown', { key }), key).toBe(false);
  }
  for (const key of ['r', 'l', '+', 'd']) {
    expect(await cancelled('keydown', { key, ctrlKey: true }), key).toBe(false);
  }
  expect(await cancelled('wheel', { ctrlKey: true, deltaY: -100 })).toBe(false);
  await expect(page.getByRole('textbox', { name: 'Result' })).toHaveValue('');
  expect(await cancelled('keydown', { key: 'r' })).toBe(true);
});

test('a lost WebGL context comes back with the game intact', async ({ page, open }) => {
  await open('#/?seed=demo');
  await roll(page).click();
  await page.mouse.move(0, 0);
  await page.evaluate(async () => {
    const canvas = document.getElementById('canvas');
    window.loser = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    window.loser.loseContext();
    await new Promise((resolve) => canvas.addEventListener('webglcontextlost', resolve));
  });
  // Meanwhile the plain view stands in.
  await expect(page.locator('#canvas')).toBeHidden();
  await press(page, /^Deck/);
  await page.evaluate(() => window.loser.restoreContext());
  await expect(page.locator('#canvas')).toBeVisible();

  await expect.poll(() => shareOfPixels(page, roll(page), isGold)).toBeGreaterThan(0.7);
  // Its text is back too, so the font's texture has been made again.
  expect(
    await shareOfPixels(page, roll(page), (red, green) => red < 60 && green < 45),
  ).toBeGreaterThan(0.005);
  for (const piece of [page.getByRole('img', { name: 'Die 2: 4' }), page.getByRole('listitem')]) {
    expect(await shareOfPixels(page, piece, isPaper)).toBeGreaterThan(0.3);
  }
  await expect(page.getByRole('textbox', { name: 'Result' })).toHaveValue('Three of a Kind');
});

test('the plain view can be chosen, and left again', async ({ page, open }) => {
  await open('#/settings');
  const choice = page.getByRole('switch', { name: 'Plain view' });
  await choice.click();
  await expect(page.locator('#canvas')).toBeHidden();
  await expect(choice).toBeFocused();
  await choice.click();
  await page.getByRole('link', { name: 'Table' }).click();
  await expect.poll(() => shareOfPixels(page, roll(page), isGold)).toBeGreaterThan(0.7);
});

test('a module served with the wrong type still runs', async ({ page, open, site }) => {
  // From disk: the other screens' module may be asked for as the test ends and its server closes.
  await page.route(/\.wasm$/, (route) => {
    const path = join(site.folder, basename(route.request().url()));
    return route.fulfill({ path, contentType: 'text/plain' });
  });
  await open('#/?seed=demo');
  await roll(page).click();
  await expect(page.getByRole('textbox', { name: 'Result' })).toHaveValue('Three of a Kind');
});

test.describe('on a phone', () => {
  test.use({ ...phone, deviceScaleFactor: 1 });

  test('a cancelled touch presses nothing, and a drag scrolls', async ({ page, open }) => {
    await open('#/yahtzee');
    const devTools = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      devTools.send('Input.dispatchTouchEvent', { type, touchPoints });
    const { x, y } = await page.getByRole('button', { name: 'New game' }).boundingBox();
    await touch('touchStart', { x: x + 20, y: y + 20 });
    await touch('touchCancel');
    await expect(page.getByRole('dialog')).toHaveCount(0);

    await press(page, 'New game');
    for (let players = 2; players < 6; players++) await press(page, 'Add a player');
    const last = page.getByRole('textbox', { name: 'Player 6’s name' });
    await expect(last).toBeAttached();
    const list = page.locator('[role=dialog] .scroll');
    await list.evaluate((area) => area.scrollTo(0, 0));
    await expect(last).not.toBeInViewport();
    const { y: top, height } = await list.boundingBox();
    const bottom = top + height;
    await expect(async () => {
      const below = (await last.boundingBox()).y - (top + height / 2);
      const end = Math.max(0, bottom - 10 - below);
      await touch('touchStart', { x: 180, y: bottom - 10 });
      for (let y = bottom - 30; y > end; y -= 40) await touch('touchMove', { x: 180, y });
      await touch('touchEnd');
      await expect(last).toBeInViewport({ ratio: 1, timeout: 2000 });
    }).toPass({ timeout: 30_000 });
    // The picture has followed the scroll.
    await expect.poll(() => shareOfPixels(page, last, isPaper)).toBeGreaterThan(0.8);
  });

  test('a name is typed through an IME, and the browser draws what Inter cannot', async ({
    page,
    open,
  }) => {
    await open('#/21');
    await press(page, 'New game');
    await nameField(page).fill('');
    await expect(nameField(page)).toHaveCSS('font-size', '16px');
    const devTools = await page.context().newCDPSession(page);
    for (const text of ['l', 'li', 'lilei']) {
      const caret = { selectionStart: text.length, selectionEnd: text.length };
      await devTools.send('Input.imeSetComposition', { text, ...caret });
    }
    await devTools.send('Input.insertText', { text: '李雷' });
    await expect(nameField(page)).toHaveValue('李雷');

    // Dear ImGui would draw these two alike, as five boxes or question marks.
    const pictures = [];
    for (const name of ['Мария', 'Πέτρο']) {
      await nameField(page).fill(name);
      await nameField(page).blur();
      await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(resolve)));
      pictures.push((await canvasPixels(page, nameField(page))).data);
    }
    expect(pictures[0].equals(pictures[1])).toBe(false);

    await nameField(page).fill('<b>%s ##x</b> 🎲');
    await nameField(page).press('Enter');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expect(page.getByText('<b>%s ##x</b> 🎲').first()).toBeAttached();
    await expect(page.locator('b')).toHaveCount(0);
  });
});

test('no size that a browser really shows scrolls the page', async ({ page, open }) => {
  const overflow = () =>
    page.evaluate(() => {
      const { scrollWidth, scrollHeight } = document.documentElement;
      return [scrollWidth - innerWidth, scrollHeight - innerHeight];
    });
  for (const route of ['#/', '#/yahtzee', '#/settings']) {
    await open(route);
    for (const size of viewports) {
      await page.setViewportSize(size);
      await expect(page.locator('#canvas')).toHaveAttribute('height', String(size.height));
      expect(await overflow(), `${route} at ${size.width}×${size.height}`).toEqual([0, 0]);
    }
  }
});

test('below the least size, the whole page scrolls', async ({ page, open }) => {
  await page.setViewportSize({ width: 320, height: 400 });
  await open();
  await press(page, 'Shuffle');
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(0);
});
