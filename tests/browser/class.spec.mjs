// A class in real browsers: a teacher's laptop and a pupil's phone, which share only a link.
import { readFileSync } from 'node:fs';
import { chance } from '../cli/support.mjs';
import { expect, laptop, phone, ready, test } from './support/fixtures.mjs';
import { expectNoViolations } from './support/games.mjs';
import { press } from './support/play.mjs';

/** The counts in the row of a pupil. */
async function counts(page, table, pupil) {
  const header = page.getByRole('rowheader', { name: String(pupil), exact: true });
  const row = page.getByRole('table', { name: table }).getByRole('row').filter({ has: header });
  await expect(row).toBeAttached();
  return (await row.getByRole('cell').allTextContents()).map(Number);
}

test.use({ ...laptop, permissions: ['clipboard-read', 'clipboard-write'] });

test('what pupil 12 sees on one device is row 12 on another', async ({ page, open, browser }) => {
  await open('#/odds?experiment=dice&dice=2d6&seed=monday');
  await press(page, 'Class');
  await press(page, 'Copy link');
  await expect(page.getByText('Link copied.').first()).toBeAttached();
  const link = await page.evaluate(() => navigator.clipboard.readText());

  const device = await browser.newContext({ ...phone, deviceScaleFactor: 1 });
  const pupil = await device.newPage();
  await pupil.goto(link);
  await ready(pupil);
  await pupil.getByRole('button', { name: 'Pupil 12', exact: true }).tap();

  // A finger that goes mostly upwards draws, and does not scroll.
  const stack = (total) => pupil.getByRole('slider', { name: `Total: ${total}`, exact: true });
  await expect(stack(2)).not.toHaveAttribute('data-unready');
  const [from, to] = [await stack(2).boundingBox(), await stack(4).boundingBox()];
  const touch = await device.newCDPSession(pupil);
  for (const [type, ...touchPoints] of [
    ['touchStart', { x: from.x + 10, y: from.y + from.height - 36 }],
    ['touchMove', { x: from.x + 12, y: from.y + from.height / 2 }],
    ['touchMove', { x: to.x + 10, y: to.y + 4 }],
    ['touchEnd'],
  ]) {
    await touch.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
  await expect(stack(4)).toHaveAttribute('aria-valuetext', '9 blocks');
  await stack(7).focus();
  for (const key of ['6', 'ArrowUp', 'ArrowRight', 'ArrowUp']) await pupil.keyboard.press(key);
  await expect(stack(7)).toHaveAttribute('aria-valuetext', '7 blocks');
  await expect(stack(8)).toHaveAttribute('aria-valuetext', '1 block');
  await expectNoViolations(pupil);

  await pupil.getByRole('button', { name: 'Run 100 rolls' }).tap();
  await expect(pupil.getByText(/^Match with the exact odds/)).toBeAttached();
  const own = await counts(pupil, 'Your counts', 12);
  await device.close();
  const command = 'simulate dice --dice 2d6 --seed monday --games 100 --pupil 12 --json';
  expect(own).toEqual(Object.values(JSON.parse(chance(command.split(' ')).stdout).counts));

  await press(page, 'Show results');
  expect(await counts(page, 'Each pupil’s counts', 12)).toEqual(own);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    press(page, 'Download CSV'),
  ]);
  expect(readFileSync(await download.path(), 'utf8')).toContain(`\n12,100,${own.join(',')}\n`);
});

test('the teacher’s rows are printed', async ({ page, open }) => {
  await open('#/odds?experiment=dice&dice=d20&pupils=8');
  await page.evaluate(() => (window.print = () => (document.title = 'printing')));
  await press(page, 'Print');
  await expect(page).toHaveTitle('printing');

  await page.emulateMedia({ media: 'print' });
  await page.setViewportSize({ width: 700, height: 1000 });
  await expect(page.locator('#canvas')).toBeHidden();
  await expect(page.getByRole('button', { name: 'Print' })).toBeHidden();
  const last = page.getByRole('table', { name: 'Each pupil’s counts' }).getByRole('cell').last();
  const { x, width } = await last.boundingBox();
  expect(x + width).toBeLessThanOrEqual(700);
});
