// Bundles web/ into classic scripts, which unlike modules also run from disk.
import { buildSync } from 'esbuild';
import { join } from 'node:path';
import { oldestBrowsers } from './browsers.mjs';
import { root } from './files.mjs';

const supported = {
  target: Object.entries(oldestBrowsers).map(([name, version]) => name.toLowerCase() + version),
};

/** For the script that tells a browser that it is too old. esbuild cannot rewrite `const`. */
const anyBrowser = { target: 'es5', supported: { 'const-and-let': true } };

/**
 * @param {string} entry A script or style sheet in web/.
 * @param {{modules: string, debug: boolean}} build Where Emscripten's output is; whether to minify.
 * @param {Record<string, unknown>} constants Values for the names that the script declares.
 * @param {'iife' | 'esm'} format A module is for what only the hosted page imports.
 */
export function bundle(entry, { modules, debug }, constants = {}, format = 'iife') {
  const { outputFiles } = buildSync({
    absWorkingDir: root,
    entryPoints: [join('web', entry)],
    alias: { 'chance-module': join(modules, 'chance.js') },
    define: Object.fromEntries(
      Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
    ),
    loader: { '.svg': 'dataurl' },
    bundle: true,
    format,
    ...(entry === 'splash.ts' ? anyBrowser : supported),
    minify: !debug,
    legalComments: 'none',
    write: false,
  });
  return Buffer.from(outputFiles[0].contents);
}
