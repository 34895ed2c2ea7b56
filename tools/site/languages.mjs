// The catalogues, and the few messages that a page holds itself, for web/language.ts.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  compile,
  inEnglish,
  languagesIn,
  property,
  readCompiled,
  template,
} from '../languages/gettext.mjs';
import { bundle } from './bundle.mjs';
import { root } from './files.mjs';

/** What CMake has made of each .po file, by its code. @param {import('./build.mjs').Build} build */
export function catalogues(build) {
  const folder = join(build.modules, 'generated/languages');
  return new Map(languagesIn(root).map((code) => [code, readFileSync(join(folder, `${code}.mo`))]));
}

/**
 * Tags for a page's head, with which it speaks the player's language from its first paint.
 *
 * @param {string[]} sources The page's HTML and scripts.
 * @param {import('./build.mjs').Build} build
 */
export function languageTags(sources, build) {
  const messages = [...readCompiled(compile(inEnglish(template(root, sources)))).keys()];
  const list = [...catalogues(build)].map(([code, file]) => {
    const translations = readCompiled(file);
    const text = messages.filter(Boolean).map((english) => [english, translations.get(english)]);
    return [
      code,
      { name: property(translations, 'X-Language-Name'), text: Object.fromEntries(text) },
    ];
  });
  const json = JSON.stringify(Object.fromEntries(list)).replaceAll('<', '\\u003c');
  return [
    `<script type="application/json" id="languages">${json}</script>`,
    `<script>${bundle('first_words.ts', build).toString()}</script>`,
  ];
}
