// Light and larger text, where the browser has a part: the shaders, the splash and the plain view.
import { expect, test } from './support/fixtures.mjs';
import { expectNoViolations } from './support/games.mjs';
import { shareOfPixels } from './support/pixels.mjs';
import { press } from './support/play.mjs';

test.use({ deviceScaleFactor: 1 });

const isPale = (...channels) => channels.every((channel) => channel > 180);

test('Light is painted by the shaders, and by the splash before the program has come', async ({
  page,
  open,
}) => {
  const bars = page.locator('meta[name=theme-color]');
  const whole = page.locator('#stage');
  await open('#/settings');
  expect(await shareOfPixels(page, whole, isPale)).toBeLessThan(0.2);
  await press(page, 'Light');
  await expect.poll(() => shareOfPixels(page, whole, isPale)).toBeGreaterThan(0.85);
  await expect(bars).toHaveAttribute('content', '#c5ddcd');

  await page.addInitScript(() => {
    new MutationObserver(() => {
      if (document.body) window.firstTheme ??= document.documentElement.dataset.theme ?? 'none';
    }).observe(document, { childList: true, subtree: true });
  });
  await page.reload();
  expect(await page.evaluate(() => window.firstTheme)).toBe('light');
  await expect(page.locator('html')).toHaveCSS('color-scheme', /light/);
  await press(page, 'Felt');
  await expect(bars).toHaveAttribute('content', '#08241c');
});

test('the plain view follows the theme and the text size', async ({ page, open }) => {
  await open('#/settings');
  await press(page, 'Light');
  await press(page, '150%');
  const choice = page.getByRole('switch', { name: 'Plain view' });
  await choice.click();
  await expect(choice).toHaveCSS('font-size', '24px');
  await expect(choice).toHaveCSS('color', 'rgb(17, 38, 29)');
  await expectNoViolations(page);
});
