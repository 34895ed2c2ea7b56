// Bundles web/ into classic scripts, which unlike modules also run from disk.
import { buildSync } from 'esbuild';
import { join } from 'node:path';
import { root } from './files.mjs';

/** The oldest browsers that have all of WebGL 2, wasm's bulk memory and its 64-bit integers. */
const browsers = ['chrome90', 'firefox90', 'safari15'];

/**
 * @param {string} entry A script or style sheet in web/.
 * @param {{modules: string, debug: boolean}} build Where Emscripten's output is; whether to minify.
 * @param {Record<string, unknown>} constants Values for the names that the script declares.
 */
export function bundle(entry, { modules, debug }, constants = {}) {
  const { outputFiles } = buildSync({
    absWorkingDir: root,
    entryPoints: [join('web', entry)],
    alias: { 'chance-module': join(modules, 'chance.js') },
    define: Object.fromEntries(
      Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
    ),
    loader: { '.svg': 'dataurl' },
    bundle: true,
    format: 'iife',
    target: browsers,
    minify: !debug,
    legalComments: 'none',
    write: false,
  });
  return Buffer.from(outputFiles[0].contents);
}
