// The oldest browsers that the page supports, from web/browsers.json.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './files.mjs';

/** @type {Record<string, number>} Major versions, by name. */
export const oldestBrowsers = JSON.parse(readFileSync(join(root, 'web/browsers.json'), 'utf8'));

/**
 * Stops the build if a supported browser lacks a feature.
 *
 * @param {string} feature
 * @param {Record<string, number>} since The first version of each browser that has it.
 */
export function requireBrowsers(feature, since) {
  for (const [name, oldest] of Object.entries(oldestBrowsers)) {
    if (oldest >= since[name]) continue;
    throw new Error(`${feature} needs ${name} ${since[name]}; web/browsers.json says ${oldest}.`);
  }
}
