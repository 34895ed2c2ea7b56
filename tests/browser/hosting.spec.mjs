// The site as a host serves it: its size, its description of itself, and its security policy.
import { readdirSync } from 'node:fs';
import { firstDownload } from './support/download.mjs';
import { expect, test } from './support/fixtures.mjs';

test('at most 450 KB, gzipped, is downloaded before the table is playable', async ({
  page,
  site,
}) => {
  const files = await firstDownload(page, site);
  expect(files.map(({ name }) => name)).toContainEqual(expect.stringMatching(/^chance-.*\.wasm$/));
  const total = files.reduce((sum, { bytes }) => sum + bytes, 0);
  expect(total, JSON.stringify(files)).toBeLessThanOrEqual(450_000);
});

test('the site holds no font that the page does not load', async ({ page, site }) => {
  const fonts = (names) => names.filter((name) => name.endsWith('.ttf')).sort();
  const loaded = (await firstDownload(page, site)).map(({ name }) => name);
  expect(fonts(loaded)).toHaveLength(2);
  expect(fonts(readdirSync(site.folder))).toEqual(fonts(loaded));
});

test('the page has a title, a description and icons', async ({ page, open }) => {
  await open();
  await expect(page).toHaveTitle(/Game of Chance/);
  await expect(page.locator('meta[name=description]')).toHaveAttribute('content', /dice/i);
  for (const rel of ['icon', 'apple-touch-icon']) {
    const width = await page.locator(`link[rel=${rel}]`).evaluate(async (link) => {
      const image = Object.assign(new Image(), { src: link.href });
      await image.decode();
      return image.naturalWidth;
    });
    expect(width).toBeGreaterThan(0);
  }
});

test.describe('the Content-Security-Policy', () => {
  test.use({ allowedErrors: /Content Security Policy/ });

  test('stops a script that is not our own', async ({ page, open }) => {
    await open();
    const ran = await page.evaluate(() => {
      const script = document.createElement('script');
      script.textContent = 'window.ran = true';
      document.head.append(script);
      return 'ran' in window;
    });
    expect(ran).toBe(false);
  });
});
