// Finds words for the player that are in no message of base/message.hpp or web/language.ts. It can
// only tell a sentence or a capital from a key; the tests in the pseudo-language catch what is left.
// A page's HTML needs no check, as all its text is taken for messages. What only looks like
// words is excused by a comment, on its line or above it in its statement, that says "not for the player".
//
//   node tools/lint/bare-text.mjs [TOP]
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sourcesIn } from '../languages/gettext.mjs';
import { readFolder } from '../site/files.mjs';

/** A literal that is an argument of one of these is accounted for. */
const calls = /^(tr|tr_in|tr_n|msg|msg_in|refuse|english|assert|static_assert)$/;
/** What browsers and gettext call things: keys, errors, headers and the font. */
const names =
  /^(Enter|Escape|Tab|Shift|Backspace|Home|End|Notification|Files|Inter\b.*|[A-Z][a-z]*(-?[A-Z][a-z]+)+)$|^fonts\//;
/** A capital that starts a word, two words in a row, or what would carry on a sentence. */
const words = /(^|[^\w\\])[A-Z][a-z]|[a-z]{2},? [a-z]{2}|^[.,:;]? [a-z]{2}/;
/** Lists of CSS classes and selectors are two words in a row too. */
const styling = /(\.look ?\+?= ?|querySelector\w*(<\w+>)?\(|idOf\([\w.]+, |matches\(|closest\()$/;
const tokens = /\/\/.*|\/\*[^]*?\*\/|^#.*|\d'\d|(["'`])(?:\\.|(?!\1)[^\\])*\1|\w*\(|\)/gm;

/** @param {string} source @returns {Generator<{token: string, index: number}>} */
function* bareTextIn(source) {
  /** The calls that are open, each with whether a value has come after its message. */
  const open = [];
  let end = 0;
  for (const { 0: token, 1: quote, index } of source.matchAll(tokens)) {
    const call = open.at(-1);
    if (call && /[^\s,]/.test(source.slice(end, index))) call.inValues = true;
    end = index + token.length;
    if (token === ')') open.pop();
    else if (/^\w*\($/.test(token)) open.push({ name: token.slice(0, -1), inValues: false });
    else if (quote) {
      const text = token.slice(1, -1).replace(/\$?\{.*?\}/g, '0');
      const isMessage =
        call && calls.test(call.name) && (!call.inValues || /assert/.test(call.name));
      const isStyling = styling.test(source.slice(Math.max(0, index - 40), index));
      if (!isMessage && !isStyling && !names.test(text) && words.test(text)) yield { token, index };
    }
  }
}

/** @param {string} path @param {string} source @param {number} index @param {string} text */
function report(path, source, index, text) {
  const line = source.slice(0, index).split('\n').length;
  const statement =
    source
      .slice(0, index)
      .split(/;\n|\n\n/)
      .at(-1) + source.slice(index).split('\n')[0];
  if (/not for the player/i.test(statement)) return;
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
