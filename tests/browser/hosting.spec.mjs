// The site as a host serves it: its size, its description of itself, and its security policy.
import { readFileSync, readdirSync } from 'node:fs';
import { oldestBrowsers, requireBrowsers } from '../../tools/site/browsers.mjs';
import { firstDownload } from './support/download.mjs';
import { expect, test } from './support/fixtures.mjs';

test('at most 430 KB, gzipped, is downloaded before the table is playable', async ({
  page,
  site,
}) => {
  const files = await firstDownload(page, site);
  expect(files.map(({ name }) => name)).toContainEqual(expect.stringMatching(/^chance-.*\.wasm$/));
  const total = files.reduce((sum, { bytes }) => sum + bytes, 0);
  expect(total, JSON.stringify(files)).toBeLessThanOrEqual(430_000);
});

test('the site holds no font that the page does not load', async ({ page, site }) => {
  const fonts = (names) => names.filter((name) => name.endsWith('.ttf')).sort();
  const loaded = (await firstDownload(page, site)).map(({ name }) => name);
  expect(fonts(loaded)).toHaveLength(2);
  expect(fonts(readdirSync(site.folder))).toEqual(fonts(loaded));
});

test.describe('the oldest browsers', () => {
  const { Chrome, Firefox, Safari } = oldestBrowsers;
  const named = `Chrome or Edge ${Chrome}, Firefox ${Firefox}, Safari or iOS ${Safari}`;

  test('are those that the docs name', () => {
    for (const file of ['README.md', 'docs/hosting.md']) {
      expect(readFileSync(file, 'utf8').replace(/\s+/g, ' '), file).toContain(named);
    }
  });

  test('stop a build that needs newer ones', () => {
    requireBrowsers('A feature', oldestBrowsers);
    expect(() => requireBrowsers('A feature', { ...oldestBrowsers, Safari: Safari + 1 })).toThrow(
      `A feature needs Safari ${Safari + 1}`,
    );
  });

  for (const file of ['index.html', 'lab9.html']) {
    for (const feature of ['inert', 'translate', 'overflow']) {
      test(`are named by ${file} to one without ${feature}`, async ({ page, site }) => {
        await page.addInitScript((feature) => {
          if (feature === 'inert') delete HTMLElement.prototype.inert;
          CSS.supports = (property) => property !== feature;
        }, feature);
        await page.goto(site.url + file, { waitUntil: 'commit' });
        await page.waitForFunction(() => document.readyState === 'complete');
        await expect(page.getByRole('alert')).toContainText(`too old. The game needs ${named}`);
        await expect(page.getByRole('button')).toHaveCount(0);
      });
    }
  }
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
