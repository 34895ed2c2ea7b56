// Makes the site from Emscripten's output, web/ and assets/.
//
//   node tools/site/build.mjs MODULES SITE [--debug]
//
// CHANCE_RELAY names the relay for live play, and CHANCE_SOURCE the address of the source code.
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { bundle } from './bundle.mjs';
import { enumsAreCurrent } from './enums.mjs';
import { readFolder, root, writeFolder } from './files.mjs';
import { hostedSite } from './hosted.mjs';
import { catalogues } from './languages.mjs';
import { relayAddress } from './relay.mjs';
import { singleFile } from './single-file.mjs';
import { sourceAddress } from './source.mjs';
import { splitModule } from './split.mjs';

/** @typedef {{modules: string, debug: boolean, relay: string, source: string}} Build */

/** Our own licence, then those of the libraries, the fonts and the word list. */
function collectNotices() {
  const files = [
    'LICENSE',
    'docs/library-licences.txt',
    'assets/fonts/LICENSE.txt',
    'assets/words/LICENSE.txt',
  ];
  return Buffer.from(files.map((file) => readFileSync(join(root, file), 'utf8')).join('\n\n'));
}

/** Only the native program draws with the full fonts. On the page, the browser draws other scripts. */
const notForThePage = /LICENSE\.txt$|\.po$|^fonts\/(?!.*-latin\.ttf$)/;

/** A debug page is not split, which would take longer than its build. */
const emptyModule = Buffer.from('\0asm\x01\0\0\0');

/** Everything that web/assets.ts can load, by name. @param {Build} build */
function collectAssets(build) {
  const assets = new Map(
    [...readFolder(join(root, 'assets'))].filter(([name]) => !notForThePage.test(name)),
  );
  for (const [code, file] of catalogues(build)) assets.set(`languages/${code}.mo`, file);
  const flavours = build.debug ? ['simd'] : ['simd', 'scalar'];
  for (const name of flavours.map((flavour) => `worker-${flavour}.wasm`)) {
    assets.set(name, readFileSync(join(build.modules, name)));
  }
  const { first, later } = build.debug
    ? { first: readFileSync(join(build.modules, 'chance.wasm')), later: emptyModule }
    : splitModule(build.modules);
  assets.set('chance.wasm', first).set('screens.wasm', later);
  return assets.set('worker.js', bundle('worker.ts', build));
}

function hostSettings() {
  try {
    return {
      relay: relayAddress(process.env.CHANCE_RELAY),
      source: sourceAddress(process.env.CHANCE_SOURCE),
    };
  } catch (error) {
    console.error(/** @type {Error} */ (error).message);
    process.exit(1);
  }
}

if (!enumsAreCurrent()) {
  console.error('web/enums.ts no longer matches the C++. Run `node tools/site/enums.mjs`.');
  process.exit(1);
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { debug: { type: 'boolean', default: false } },
});
const [modules, folder] = positionals;
const build = { modules: resolve(modules), debug: values.debug, ...hostSettings() };
const assets = collectAssets(build);
const notices = collectNotices();
const site = hostedSite(assets, build)
  .set('NOTICES.txt', notices)
  .set('lab9.html', singleFile(assets, notices, build));
writeFolder(folder, site);
