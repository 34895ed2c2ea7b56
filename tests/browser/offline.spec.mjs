// The service worker: playing with no network, and what happens when the host gets a new version.
import { readFolder, writeFolder } from '../../tools/site/files.mjs';
import { expect, ready, test as base } from './support/fixtures.mjs';
import { askForHint, rollYahtzee } from './support/play.mjs';
import { siteFolder } from './support/programs.mjs';

/** The site with every hash changed, as after a release that touched every file. */
function nextVersion() {
  const rehash = (text) => text.replace(/(?<=[-"])[0-9a-f]{10}(?=[."])/g, (hash) => `new${hash}`);
  const holdsAddresses = /^(index\.html|manifest\.json|service-worker\.js)$/;
  return new Map(
    [...readFolder(siteFolder)].map(([name, bytes]) => [
      rehash(name),
      holdsAddresses.test(name) ? Buffer.from(rehash(bytes.toString())) : bytes,
    ]),
  );
}

const test = base.extend({
  serviceWorkers: 'allow',
  siteFolder: async ({ browserName }, use, info) => {
    writeFolder(info.outputPath(browserName), readFolder(siteFolder));
    await use(info.outputPath(browserName));
  },
});

const versionOf = (page) => page.locator('meta[name=version]').getAttribute('content');
const cacheCount = (page) => page.evaluate(async () => (await caches.keys()).length);
const stored = (page) => page.waitForFunction(() => navigator.serviceWorker.controller !== null);

/** Has the browser look for an update, and returns what became of the new service worker. */
function update(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!['activated', 'redundant'].includes(worker.state)) {
      await new Promise((resolve) => worker.addEventListener('statechange', resolve));
    }
    return worker.state;
  });
}

async function reload(page) {
  await page.reload();
  await ready(page);
}

test('after one visit to the table, everything works with the host gone', async ({
  page,
  open,
  site,
}) => {
  await open();
  await stored(page);
  const devtools = await page.context().newCDPSession(page);
  const { errors, data } = await devtools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(JSON.parse(data)).toMatchObject({ display: 'standalone', start_url: './' });
  await site.close();

  await open('index.html?from=bookmark#/yahtzee?seed=demo');
  await rollYahtzee(page);
  await askForHint(page);

  const missing = await page.evaluate(
    async (icons) => {
      const files = JSON.parse(document.getElementById('site-files').textContent);
      const assets = Object.values(files)
        .map(({ address }) => address)
        .filter((address) => !address.endsWith('.mo'));
      const responses = await Promise.all([...assets, ...icons].map((address) => fetch(address)));
      return responses.filter((response) => !response.ok).length;
    },
    JSON.parse(data).icons.map(({ src }) => src),
  );
  expect(missing).toBe(0);
});

/** In a service worker: makes its next look at the open pages wait, until only one is left. */
function pauseLookAtPages() {
  const look = self.clients.matchAll.bind(self.clients);
  const [paused, resumed] = [Promise.withResolvers(), Promise.withResolvers()];
  self.paused = paused.promise;
  self.clients.matchAll = (options) => (
    paused.resolve(),
    resumed.promise.then(() => look(options))
  );
  self.resume = async () => {
    while ((await look({ type: 'window' })).length > 1);
    resumed.resolve();
  };
}

test('an update leaves an open page on its own version until it reloads', async ({
  page,
  open,
  site,
}) => {
  await open('#/?seed=demo');
  await stored(page);
  const old = await versionOf(page);
  await page.getByRole('button', { name: 'Roll', exact: true }).click();

  writeFolder(site.folder, nextVersion());
  expect(await update(page)).toBe('activated');
  // A tab of the new version has gone again by the time that the worker looks at what is open.
  const worker = page.context().serviceWorkers().at(-1);
  await worker.evaluate(pauseLookAtPages);
  const other = await page.context().newPage();
  await open('', other);
  expect(await versionOf(other)).toBe(`new${old}`);
  await worker.evaluate('self.paused');
  await other.close();
  await worker.evaluate('self.resume()');

  // The coach's files are gone from the host, and this page has not loaded them yet.
  await expect(page.getByRole('textbox', { name: 'Result' })).toHaveValue('Three of a Kind');
  await open('#/yahtzee?seed=demo');
  await rollYahtzee(page);
  await askForHint(page);
  expect(await versionOf(page)).toBe(old);

  await reload(page);
  expect(await versionOf(page)).toBe(`new${old}`);
  await expect(page.getByRole('button', { name: /^Die 1: \d/ })).toBeVisible();
  await expect.poll(() => cacheCount(page)).toBe(1);
});

const cachedAddresses = (page) =>
  page.evaluate(async () => {
    const lists = (await caches.keys()).map(async (name) => (await caches.open(name)).keys());
    const requests = (await Promise.all(lists)).flat();
    return requests.map(({ url }) => url).sort();
  });

test('an update brings the catalogue of a language that has been spoken', async ({
  page,
  open,
  site,
}) => {
  const catalogues = async () => (await cachedAddresses(page)).filter((url) => url.endsWith('.mo'));
  await open('#/settings');
  await stored(page);
  await page.getByRole('button', { name: 'Deutsch' }).click();
  await expect.poll(catalogues).toHaveLength(1);
  writeFolder(site.folder, nextVersion());
  expect(await update(page)).toBe('activated');
  expect(await catalogues()).toContainEqual(expect.stringContaining('/de-new'));
});

const losses = {
  'emptied the cache': async () => caches.delete((await caches.keys())[0]),
  'dropped one file': async () => {
    const cache = await caches.open((await caches.keys())[0]);
    await cache.delete((await cache.keys()).find(({ url }) => url.includes('/screens-')));
  },
};

for (const [loss, lose] of Object.entries(losses)) {
  test(`once the browser has ${loss}, one visit stores it again`, async ({ page, open, site }) => {
    await open();
    await stored(page);
    const whole = await cachedAddresses(page);
    await page.evaluate(lose);
    expect(await cachedAddresses(page)).not.toEqual(whole);
    await reload(page);
    await expect.poll(() => cachedAddresses(page)).toEqual(whole);

    await site.close();
    await open('index.html#/yahtzee');
    await rollYahtzee(page);
  });
}

const occasions = {
  'comes back into view': (page) =>
    page.evaluate(() => document.dispatchEvent(new Event('visibilitychange'))),
  'comes back online': (page) => page.evaluate(() => dispatchEvent(new Event('online'))),
  'has been open for an hour': (page) => page.clock.fastForward('01:00:00'),
};

for (const [occasion, bringAbout] of Object.entries(occasions)) {
  test(`a page that ${occasion} fetches an update`, async ({ page, open, site }) => {
    await page.clock.install();
    await open();
    await stored(page);
    const old = await versionOf(page);
    writeFolder(site.folder, nextVersion());
    await bringAbout(page);
    await expect.poll(() => page.evaluate(() => caches.keys()).then(String)).toContain(`new${old}`);
  });
}

test('the browser is asked to keep the games at the first move, and not before', async ({
  page,
  open,
}) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked > 0;
  });
  await open('#/war');
  expect(await page.evaluate('asked')).toBe(0);
  for (let battles = 0; battles < 2; battles++) {
    await page.getByRole('button', { name: 'Battle', exact: true }).dispatchEvent('click');
    expect(await page.evaluate('asked')).toBe(1);
  }
});

const cacheFaults = {
  'refuses every call': () => {
    for (const method of ['match', 'keys', 'open']) {
      caches[method] = () => Promise.reject(new DOMException('Internal error.', 'UnknownError'));
    }
  },
  'is denied': () => {
    Object.defineProperty(self, 'caches', {
      get() {
        throw new DOMException('Access is denied.', 'SecurityError');
      },
    });
  },
  'has lost its contents': () => {
    const pull = (controller) => controller.error(new DOMException('Gone.', 'NotReadableError'));
    caches.match = async () => new Response(new ReadableStream({ pull }));
  },
};

for (const [fault, spoil] of Object.entries(cacheFaults)) {
  test(`a cache that ${fault} does not stop an online start`, async ({ page, context, open }) => {
    await open('#/?seed=demo');
    await stored(page);
    await context.serviceWorkers()[0].evaluate(spoil);
    expect((await page.reload()).fromServiceWorker()).toBe(true);
    await ready(page);
    await page.getByRole('button', { name: 'Roll', exact: true }).click();
    await expect(page.getByRole('textbox', { name: 'Result' })).toHaveValue('Three of a Kind');
  });
}

test('a browser that denies service workers still plays', async ({ page, open }) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, 'serviceWorker', {
      get() {
        throw new DOMException('Access is denied.', 'SecurityError');
      },
    });
  });
  await open('#/yahtzee');
  await rollYahtzee(page);
});

test.describe('an unfinished upload', () => {
  test.use({ allowedErrors: /integrity|404|Failed to fetch|another version/ });
  const wasmOf = (files) => [...files.keys()].find((name) => /^chance-.*\.wasm$/.test(name));
  const faults = {
    'missing a file': (files) => files.delete(wasmOf(files)),
    'cut short': (files) => files.set(wasmOf(files), files.get(wasmOf(files)).subarray(0, 1000)),
    'still on the old page': (files) =>
      files.set('index.html', readFolder(siteFolder).get('index.html')),
  };

  test('is not used until it is whole', async ({ page, open, site }) => {
    await open();
    await stored(page);
    const old = await versionOf(page);
    for (const [fault, spoil] of Object.entries(faults)) {
      const files = nextVersion();
      spoil(files);
      writeFolder(site.folder, files);
      expect(await update(page), fault).toBe('redundant');
    }
    await reload(page);
    expect(await versionOf(page)).toBe(old);

    writeFolder(site.folder, nextVersion());
    await expect
      .poll(async () => (await update(page), await reload(page), versionOf(page)))
      .toBe(`new${old}`);
  });
});
