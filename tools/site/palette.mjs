// The colours of src/ui/kit/theme.hpp as CSS properties, so that the page has none of its own.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './files.mjs';

const definition = /constexpr Colour (\w+) = Colour::hex\(0x(\w{6})(?:, 0x(\w{6}))?\);/g;

/** Rules for the colours that a style sheet uses: text_muted is --text-muted. @param {string} css */
export function palette(css) {
  const header = readFileSync(join(root, 'src/ui/kit/theme.hpp'), 'utf8');
  let felt = '';
  let light = '';
  for (const [, name, inFelt, inLight] of header.matchAll(definition)) {
    const property = `--${name.replaceAll('_', '-')}`;
    if (!css.includes(`var(${property})`)) continue;
    felt += `${property}:#${inFelt};`;
    if (inLight) light += `${property}:#${inLight};`;
  }
  return `:root{${felt}}[data-theme=light]{${light}}`;
}
