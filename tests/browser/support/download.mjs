// Measures what a first visit downloads before the table can be played.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { ready } from './page.mjs';

/** Opens the table, and returns each file that the browser asked for with its gzipped size. */
export async function firstDownload(page, site) {
  const names = new Set();
  page.on('request', (request) => {
    if (request.url().startsWith(site.url)) names.add(request.url().slice(site.url.length));
  });
  await page.goto(site.url);
  await ready(page);
  return [...names]
    .map((name) => name || 'index.html')
    .map((name) => ({ name, bytes: gzipSync(readFileSync(join(site.folder, name))).length }));
}
