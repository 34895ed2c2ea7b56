// Which language the page speaks, how its catalogue comes, and what it does if that fails.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, ready, test } from './support/fixtures.mjs';
import { changeBrowserLanguage } from './support/languages.mjs';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const speaks = (page, code) => expect(page.locator('html')).toHaveAttribute('lang', code);
const catalogue = /de-\w+\.mo$/;

test('a choice in Settings needs no reload, disturbs no game, and is kept', async ({
  page,
  open,
}) => {
  const fetched = [];
  page.on('request', (request) => catalogue.test(request.url()) && fetched.push(request.url()));
  const saves = () =>
    page.evaluate(() => Object.entries(localStorage).filter(([key]) => /saves/.test(key)));
  await open('#/war?seed=demo');
  await button(page, 'Battle').click();
  const before = await saves();
  await open('#/settings');
  expect(fetched).toEqual([]);

  await page.evaluate('window.stayed = true');
  await button(page, 'Deutsch').click();
  await expect(page).toHaveTitle(/^Einstellungen/);
  await speaks(page, 'de');
  await expect(button(page, 'English')).toHaveAttribute('lang', 'en');
  expect(await page.evaluate('window.stayed')).toBe(true);
  expect([before.length, await saves()]).toEqual([1, before]);

  await changeBrowserLanguage(page, 'en-US', 'de');
  await page.reload();
  await ready(page);
  await expect(page).toHaveTitle(/^Einstellungen/);
});

test.describe('a German browser', () => {
  test.use({ locale: 'de-AT', allowedErrors: /404/ });

  test('is never shown English, and gets its numbers and its CSV', async ({ page, open }) => {
    await page.addInitScript(() => {
      window.seen = new Set();
      const look = () => {
        for (const shown of document.querySelectorAll('#loading, nav a'))
          window.seen.add(shown.textContent);
        requestAnimationFrame(look);
      };
      look();
    });
    await open('#/odds?seed=demo&trials=1000');
    await expect(page.locator('#mirror')).toContainText(/\d,\d+\s%/);
    const download = page.waitForEvent('download');
    await page.locator('[data-id=odds-csv]:not([aria-disabled])').dispatchEvent('click');
    expect(readFileSync(await (await download).path(), 'utf8')).toMatch(/;\d+;1000;0,\d+;0,\d+\n/);

    const seen = await page.evaluate(() => [...window.seen]);
    expect(seen).toEqual(expect.arrayContaining(['Der Tisch wird gedeckt …', 'Einstellungen']));
    expect(seen.filter((text) => /^Setting/.test(text))).toEqual([]);
  });

  test('is told in German what has failed, and that there is no such page', async ({
    page,
    site,
  }) => {
    await page.route(/chance-\w+\.wasm$/, (route) => route.fulfill({ status: 404 }));
    await page.goto(site.url);
    await expect(page.getByRole('alert')).toContainText('chance.wasm konnte nicht geladen werden');
    await expect(page.getByRole('alert')).toContainText('Das Spiel konnte nicht starten.');
    await page.goto(`${site.url}nowhere`);
    await expect(page.getByRole('heading')).toHaveText('Diese Seite gibt es nicht');
    await speaks(page, 'de');
  });

  test('gets English while the catalogue is missing or damaged', async ({ page, open }) => {
    let spoil = (route) => route.fulfill({ status: 404 });
    await page.route(catalogue, (route) => spoil(route));
    const notice = page.getByRole('region', { name: 'Notice' });
    await open('#/settings');
    await expect(notice).toContainText('Deutsch could not be loaded');
    await speaks(page, 'en');

    spoil = async (route) =>
      route.fulfill({ body: (await (await route.fetch()).body()).fill(0xff, 40) });
    await button(page, 'Deutsch').dispatchEvent('click');
    await expect(notice).toContainText('Its file is damaged');

    spoil = (route) => route.continue();
    await button(page, 'Deutsch').dispatchEvent('click');
    await speaks(page, 'de');
  });

  test('finds German in lab9.html', async ({ page, siteFolder }) => {
    await page.goto(`${pathToFileURL(join(siteFolder, 'lab9.html')).href}#/settings`);
    await expect(page).toHaveTitle(/^Einstellungen/);
  });
});

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a catalogue is stored only once it is spoken, and then needs no host', async ({
    page,
    open,
    site,
  }) => {
    const stored = () =>
      page.evaluate(async () => {
        const requests = await (await caches.open((await caches.keys())[0])).keys();
        return requests.filter(({ url }) => url.endsWith('.mo')).length;
      });
    await open('#/settings');
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    expect(await stored()).toBe(0);
    await button(page, 'Deutsch').click();
    await expect.poll(stored).toBe(1);
    await site.close();
    await page.reload();
    await expect(page).toHaveTitle(/^Einstellungen/);
  });
});
