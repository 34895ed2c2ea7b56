// The site as a host serves it: index.html, files named by their hashes, and a service worker.
import { readFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { bundle } from './bundle.mjs';
import { integrity, root, shortHash } from './files.mjs';
import { completePage, styleTags, template } from './html.mjs';
import { languageTags } from './languages.mjs';

/** What the table cannot start without. The browser fetches these alongside the script. */
const neededAtStart = /^chance\.wasm$|^fonts\//;

/** @param {(name: string) => string} addressOf */
function manifest(addressOf) {
  const content = JSON.parse(readFileSync(join(root, 'web/manifest.json'), 'utf8'));
  for (const icon of content.icons) icon.src = addressOf(icon.src);
  return Buffer.from(JSON.stringify(content));
}

/** What many hosts serve for an address that they lack. @param {import('./build.mjs').Build} build */
function notFoundPage(build) {
  const page = readFileSync(join(root, 'web/404.html'), 'utf8');
  return completePage(page, [
    `<script>${bundle('not_found.ts', build).toString()}</script>`,
    ...languageTags(['web/404.html'], build),
  ]);
}

/**
 * @param {import('./files.mjs').Files} assets
 * @param {import('./build.mjs').Build} build
 */
export function hostedSite(assets, build) {
  /** @type {import('./files.mjs').Files} */
  const site = new Map();
  /** @param {string} path @param {Buffer} bytes */
  const add = (path, bytes) => {
    const { name, ext } = parse(path);
    const address = `${name}-${shortHash(bytes)}${ext}`;
    site.set(address, bytes);
    return address;
  };

  const all = new Map(assets);
  if (build.relay) all.set('live.js', bundle('live/line.ts', build, {}, 'esm'));
  const listed = new Map(
    [...all].map(([name, bytes]) => [name, { address: add(name, bytes), size: bytes.length }]),
  );
  /** @param {string} name */
  const addressOf = (name) => {
    const file = listed.get(name);
    if (!file) throw new Error(`assets/${name} is missing`);
    return file.address;
  };

  const preloads = [...listed.keys()].filter((name) => neededAtStart.test(name)).map(addressOf);
  const script = add('main.js', bundle('main.ts', build, { SINGLE_FILE: false }));
  const head = [
    ...(build.relay ? [`<meta name="relay" content="${build.relay}">`] : []),
    ...styleTags(build),
    `<script defer src="${script}"></script>`,
    ...preloads.map((address) => `<link rel="preload" as="fetch" crossorigin href="${address}">`),
    `<link rel="icon" href="${addressOf('icons/icon.svg')}">`,
    `<link rel="apple-touch-icon" href="${addressOf('icons/apple-touch-icon.png')}">`,
    // Browsers look for a new name or icon at the manifest's old address, so it holds no hash.
    '<link rel="manifest" href="manifest.json">',
    `<script type="application/json" id="site-files">${JSON.stringify(Object.fromEntries(listed))}</script>`,
  ];

  const page = template(build);
  const version = shortHash(page + head.join());
  const files = [...site].map(([address, bytes]) => ({
    address,
    integrity: integrity(bytes),
    language: address.match(/^(.+)-\w+\.mo$/)?.[1],
  }));
  return site
    .set('index.html', completePage(page, [`<meta name="version" content="${version}">`, ...head]))
    .set('404.html', notFoundPage(build))
    .set('manifest.json', manifest(addressOf))
    .set(
      'service-worker.js',
      bundle('service_worker.ts', build, { VERSION: version, FILES: files }),
    );
}
