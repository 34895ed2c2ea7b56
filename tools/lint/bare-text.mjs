// Finds words for the player that are in no message of base/message.hpp or web/language.ts. It can
// only tell a sentence or a capital from a key; the tests in the pseudo-language catch what is left.
// A page's HTML needs no check, as all its text is taken for messages. What only looks like
// words is excused by a comment, on its line or above its statement, that says "not for the player".
//
//   node tools/lint/bare-text.mjs [TOP]
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sourcesIn } from '../languages/gettext.mjs';
import { readFolder } from '../site/files.mjs';

/** How many of each function's first arguments may be words. @type {Record<string, number>} */
const textArguments = {
  ...{ tr: 1, msg: 1, refuse: 1, tr_in: 2, msg_in: 2, tr_n: 2 },
  ...{ english: Infinity, assert: Infinity, static_assert: Infinity },
};
/** What browsers and gettext call things: keys, errors, headers and the font. */
const names =
  /^(Enter|Escape|Tab|Shift|Backspace|Home|End|Arrow|Notification|Files|Inter\b.*|[A-Z][a-z]*(-?[A-Z][a-z]+)+)$|^fonts\//;
/** A capital that starts a word, two words in a row, or what would carry on a sentence. */
const words = /(^|[^\w\\])[A-Z][a-z]|[a-z]{2},? [a-z]{2}|^[.,:;]? [a-z]{2}/;
/** Lists of CSS classes and selectors are two words in a row too. */
const styling = /(look\b|querySelector|idOf\(|matches\(|closest\()[^;\n]*["'`][^A-Z]*$/;
const tokens = /\/\/.*|\/\*[^]*?\*\/|^#.*|\d'\d|(["'`])(?:\\.|(?!\1)[^\\])*\1|\w*\(|\)/gm;

/** @param {string} source @returns {Generator<{token: string, index: number}>} */
function* bareTextIn(source) {
  /** The calls that are open, each with how many more of its arguments may be words. @type {{texts: number}[]} */
  const open = [];
  let end = 0;
  for (const { 0: token, 1: quote, index } of source.matchAll(tokens)) {
    const call = open.at(-1);
    const between = source.slice(end, index);
    // xgettext finds only a literal that is a whole argument.
    if (call) call.texts -= /[^\s,]/.test(between) ? 2 : between.split(',').length - 1;
    end = index + token.length;
    if (token === ')') open.pop();
    else if (/^\w*\($/.test(token)) open.push({ texts: textArguments[token.slice(0, -1)] ?? 0 });
    else if (quote) {
      const text = token.slice(1, -1).replace(/\$?\{.*?\}/g, '0');
      const isMessage = call && call.texts > 0;
      const isStyling = styling.test(source.slice(source.lastIndexOf('\n', index), end));
      if (!isMessage && !isStyling && !names.test(text) && words.test(text)) yield { token, index };
    }
  }
}

/** @param {string} path @param {string} source @param {number} index @param {string} text */
function report(path, source, index, text) {
  const line = source.slice(0, index).split('\n').length;
  const statement = source
    .slice(0, index)
    .split(/\n\n|;( +\/\/.*)?\n/)
    .at(-1);
  if (/not for the player/i.test(`${statement}${source.slice(index).split('\n')[0]}`)) return;
  console.error(`${path}:${line}: ${text} is in no message.`);
  process.exitCode = 1;
}

const top = process.argv[2] ?? '.';
// The service worker shows nothing.
for (const path of sourcesIn(top).filter((each) => !/\.html$|service_worker/.test(each))) {
  const source = readFileSync(join(top, path), 'utf8');
  for (const { token, index } of bareTextIn(source)) report(path, source, index, token);
}
for (const [name, bytes] of readFolder(join(top, 'web'))) {
  const source = name.endsWith('.css') ? bytes.toString() : '';
  for (const found of source.matchAll(/\bcontent: *('.*?[A-Za-z]{2}.*?')/g)) {
    report(`web/${name}`, source, found.index, found[1]);
  }
}
