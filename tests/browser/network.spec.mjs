// A network that gets in the way: a Wi-Fi sign-in page, a download that stalls, and a slow one.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, ready, test as base } from './support/fixtures.mjs';
import { press, rollYahtzee } from './support/play.mjs';

/** Longer than the page waits for a download that does not move. */
const LONG = 25_000;

const test = base.extend({
  allowedErrors: /Failed to load resource|Unexpected token '<'/,

  // A real server, as Playwright's routes turn the browser's cache off and cannot send half a file.
  // While `site.fault` is set, it answers for the files that its pattern matches.
  site: async ({ siteFolder }, use) => {
    const site = { requests: [] };
    const server = createServer((request, response) => {
      const name = request.url.slice(1) || 'index.html';
      const bytes = readFileSync(join(siteFolder, name));
      site.requests.push(name);
      if (site.fault?.files.test(name)) site.fault.answer(response, bytes);
      else response.end(bytes);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    site.url = `http://127.0.0.1:${server.address().port}/`;
    await use(site);
    server.close().closeAllConnections();
  },
});

/** Lets time pass in the page until a locator shows. */
async function waitOut(page, locator) {
  await expect(async () => {
    await page.clock.runFor(LONG);
    await expect(locator).toBeVisible({ timeout: 500 });
  }).toPass();
}

const faults = {
  'a sign-in page that the browser caches': {
    answer: (response) =>
      response
        .writeHead(200, { 'Content-Type': 'text/html', 'Cache-Control': 'max-age=3600' })
        .end('<!doctype html><h1>Sign in to use this Wi-Fi</h1>'),
    message: /Wi-Fi/,
  },
  'a stall': {
    answer: (response, bytes) => response.write(bytes.subarray(0, bytes.length >> 1)),
    message: /has stalled/,
    takesTime: true,
  },
};

const atStart = {
  reach: (page, site) => page.goto(site.url, { waitUntil: 'commit' }),
  works: ready,
};
const forHint = {
  async reach(page, site) {
    await page.goto(`${site.url}#/yahtzee?seed=demo`);
    await rollYahtzee(page);
    for (const name of [/^Hint/, /^Show hint/]) await press(page, name);
  },
  works: (page) => page.getByText(/^Keep/).first().waitFor({ timeout: 120_000 }),
};
const assets = {
  'the script': { files: /^main-/, message: /script did not load|slow to arrive/, ...atStart },
  'the module': { files: /^chance-/, ...atStart },
  'a font': { files: /^Inter-Bold/, ...atStart },
  "the worker's script": { files: /^worker-.*js$/, ...forHint },
  "the worker's module": { files: /^worker-.*wasm$/, ...forHint },
  'the word list': {
    files: /^words-/,
    reach: (page, site) => page.goto(`${site.url}#/word`).then(() => ready(page)),
    message: /word list/i,
    works: (page) => page.getByRole('button', { name: /^A$/, disabled: false }).waitFor(),
  },
};

for (const [what, asset] of Object.entries(assets)) {
  for (const [how, { answer, message, takesTime }] of Object.entries(faults)) {
    test(`${how} in place of ${what} is explained, and Try again works`, async ({ page, site }) => {
      const explanation = page.getByRole('main').filter({ hasText: asset.message ?? message });
      const tryAgain = explanation.getByRole('button', { name: 'Try again' });
      site.fault = { files: asset.files, answer };
      if (takesTime) await page.clock.install();
      await asset.reach(page, site);
      await (takesTime ? waitOut(page, tryAgain) : tryAgain.waitFor());

      site.fault = undefined;
      await tryAgain.click();
      await asset.works(page);
    });
  }
}

test('a connection that breaks is explained', async ({ page, site }) => {
  site.fault = { files: /^chance-/, answer: (response) => response.destroy() };
  await page.goto(site.url);
  await expect(page.getByRole('alert')).toContainText('Check the connection');
});

test('each file is asked for once on a sound network', async ({ open, site }) => {
  await open();
  expect(site.requests).toEqual([...new Set(site.requests)]);
});

test('a slow download is not cut off, nor one that waits behind it', async ({ page, site }) => {
  const held = new Map();
  site.fault = {
    files: /^chance-|^Inter-Bold/,
    answer: (response, bytes) => held.set(response.req.url.slice(1, 6), { response, bytes }),
  };
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(LONG);
  await page.addInitScript(() => {
    const { read } = ReadableStreamDefaultReader.prototype;
    window.received = 0;
    ReadableStreamDefaultReader.prototype.read = async function () {
      const piece = await read.call(this);
      window.received += piece.value?.length ?? 0;
      return piece;
    };
  });
  await page.goto(site.url, { waitUntil: 'domcontentloaded' });
  await expect.poll(() => held.size).toBe(2);

  const [module, font] = [held.get('chanc'), held.get('Inter')];
  const received = () => page.evaluate(() => window.received);
  const [pieces, size] = [8, 4096];
  for (let piece = 0; piece < pieces; piece++) {
    const before = await received();
    module.response.write(module.bytes.subarray(piece * size, (piece + 1) * size));
    await expect.poll(received).toBeGreaterThan(before);
    await page.clock.runFor(15_000);
  }
  await expect(page.getByText('Setting the table…')).toBeVisible();
  module.response.end(module.bytes.subarray(pieces * size));
  font.response.end(font.bytes);
  await page.clock.resume();
  await ready(page);
});

test('a script that is only slow still starts the game', async ({ page, site }) => {
  const { promise: held, resolve: release } = Promise.withResolvers();
  site.fault = {
    files: /^main-/,
    answer: async (response, bytes) => response.end(await held.then(() => bytes)),
  };
  await page.clock.install();
  await page.goto(site.url, { waitUntil: 'commit' });
  await waitOut(page, page.getByText('It is slow to arrive'));
  release();
  await ready(page);
});
