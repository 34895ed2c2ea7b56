// Keeps the site on the device, one cache for each version.
//
// A version is used only once all of it is cached, and only by pages opened after that. A page that
// is already open goes on finding its own files, whose names hold their hashes, in the older cache.
// So an update neither interrupts a game nor mixes versions. Of the catalogues, a version holds
// only those whose language has been spoken here.

import { withFragment } from './escaped_hash';

declare const self: ServiceWorkerGlobalScope;

/** Set by the bundler. A new version changes this script, which is how the browser notices it. */
declare const VERSION: string;
declare const FILES: readonly { address: string; integrity: string; language?: string }[];

const scope = self.registration.scope;
// Caches belong to the whole host, which may serve other copies of the game.
const cachePrefix = `game-of-chance ${scope} `;
const cacheName = cachePrefix + VERSION;

/** The page's name holds no hash, and some hosts add to HTML, so it is known by its version. */
async function fetchPage(): Promise<Response> {
  const response = await fetch(scope, { cache: 'reload' });
  const page = await response.text();
  if (!page.includes(VERSION)) throw new Error('The host is serving another version of the page.');
  return new Response(page, { headers: { 'Content-Type': 'text/html; charset=utf-8' } });
}

/** The stored copy, if there is one that can be read. A failing cache counts as an empty one. */
async function stored(
  request: RequestInfo,
  options?: MultiCacheQueryOptions,
): Promise<Response | undefined> {
  try {
    const response = await caches.match(request, options);
    // Read here, as a copy can be listed and yet be lost from the disk.
    return response && new Response(await response.arrayBuffer(), response);
  } catch {
    return undefined;
  }
}

async function fetchFile({ address, integrity }: (typeof FILES)[number]): Promise<Response> {
  // The browser's own cache may hold a Wi-Fi sign-in page under this address.
  const afresh = (): Promise<Response> => fetch(address, { integrity, cache: 'reload' });
  return (await stored(address)) ?? fetch(address, { integrity }).catch(afresh);
}

/** A cache has an empty entry for each language that is spoken, which later versions find. */
const markOf = (language: string): string => `${scope}spoken/${language}`;

async function keepLanguage(language: string): Promise<void> {
  const file = FILES.find((each) => each.language === language);
  if (!file) return;
  const cache = await caches.open(cacheName);
  await cache.put(markOf(language), new Response());
  if (!(await cache.match(file.address))) await cache.put(file.address, await fetchFile(file));
}

/** Fetches what this version's cache lacks, and stores all of that or none. */
async function fill(): Promise<void> {
  const files: (typeof FILES)[number][] = [];
  for (const file of FILES) {
    if (!file.language || (await stored(markOf(file.language)))) files.push(file);
  }
  const sources = [
    { address: scope, load: fetchPage },
    ...files.map((file) => ({ address: file.address, load: () => fetchFile(file) })),
  ];
  const held = await Promise.all(sources.map(({ address }) => stored(address, { cacheName })));
  const entries = await Promise.all(
    sources
      .filter((_, index) => !held[index])
      .map(async ({ address, load }) => ({ address, response: await load() })),
  );
  const cache = await caches.open(cacheName);
  await Promise.all(entries.map(({ address, response }) => cache.put(address, response)));
  for (const { language } of files) if (language) await keepLanguage(language);
}

async function respond(request: Request): Promise<Response> {
  const meant = request.mode === 'navigate' ? withFragment(request.url) : undefined;
  if (meant) return Response.redirect(meant);
  const address = request.url.replace(/[?#].*/, '');
  const isPage = address === scope || address === `${scope}index.html`;
  return (await (isPage ? stored(scope, { cacheName }) : stored(request))) ?? fetch(request);
}

/** For a page of this version, which may have closed since: any other may need an older cache. */
async function dropOlderCaches(asker: Client): Promise<void> {
  const pages = await self.clients.matchAll({ type: 'window' });
  if (pages.some(({ id }) => id !== asker.id)) return;
  // Listed oldest first. One after ours would be a newer version that is being installed.
  const names = (await caches.keys()).filter((name) => name.startsWith(cachePrefix));
  const older = names.slice(0, Math.max(names.indexOf(cacheName), 0));
  await Promise.all(older.map((name) => caches.delete(name)));
}

self.addEventListener('install', (event) => {
  // Any failure leaves the version before in use, until the next look for an update.
  event.waitUntil(fill().then(() => self.skipWaiting()));
});

self.addEventListener('activate', (event) => {
  event.waitUntil(self.clients.claim());
});

self.addEventListener('fetch', (event) => {
  // A relay's stream is left to the browser.
  const ours = event.request.url.startsWith(self.location.origin + '/');
  if (ours && event.request.method === 'GET') event.respondWith(respond(event.request));
});

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  const pages = self.clients.matchAll({ type: 'window' });
  event.waitUntil(pages.then(([page]) => page?.focus() ?? self.clients.openWindow(scope)));
});

// An open page sends its version now and then, and its language.
self.addEventListener('message', (event) => {
  const news = event.data as string | { language: string };
  const done =
    typeof news === 'object'
      ? keepLanguage(news.language)
      : fill().then(() => (news === VERSION ? dropOlderCaches(event.source as Client) : undefined));
  event.waitUntil(done.catch(() => undefined));
});
