// Small helpers for sets of files that are held in memory.
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** @typedef {Map<string, Buffer>} Files Contents by relative path. */

/** The top of the checkout. */
export const root = fileURLToPath(new URL('../..', import.meta.url));

/** @param {string} folder @returns {Files} */
export function readFolder(folder) {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();
  const files = paths.filter((path) => statSync(join(folder, path)).isFile());
  return new Map(files.map((path) => [path, readFileSync(join(folder, path))]));
}

/** Replaces whatever the folder held. @param {string} folder @param {Files} files */
export function writeFolder(folder, files) {
  rmSync(folder, { recursive: true, force: true });
  for (const [path, bytes] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
}

/** Enough of a hash to tell versions of a file apart. @param {Buffer | string} content */
export function shortHash(content) {
  return createHash('sha256').update(content).digest('hex').slice(0, 10);
}

/** A hash as `integrity` and the Content-Security-Policy write it. @param {Buffer | string} content */
export function integrity(content) {
  return `sha256-${createHash('sha256').update(content).digest('base64')}`;
}
