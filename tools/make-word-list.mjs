// Writes assets/words/words.txt from SCOWL, in the form that src/games/word/dictionary.hpp describes.
//
//   node tools/make-word-list.mjs [FOLDER]
//
// FOLDER holds SCOWL's lists, such as english-words.10: /usr/share/dict/scowl from Debian's scowl
// package (the default), or final/ in SCOWL's own release. The list in the repository is from
// release 2020.12.07.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

const LARGEST_LEVEL = 70;
const LARGEST_COMMON_LEVEL = 35;
const LINE_LENGTH = 100;

/** @param {string} name */
function readOwnList(name) {
  const text = readFileSync(new URL(`words/${name}`, import.meta.url), 'utf8');
  return text.replace(/#.*/g, '').split(/\s+/).filter(Boolean);
}

/**
 * Maps each playable word to whether it is common.
 * @param {string} folder
 */
function readScowl(folder) {
  const words = new Map();
  for (const name of readdirSync(folder)) {
    const level = Number(/^(?:english|american|british)-words\.(\d+)$/.exec(name)?.[1]);
    if (!(level <= LARGEST_LEVEL)) continue;
    for (const word of readFileSync(join(folder, name), 'latin1').split(/\r?\n/)) {
      if (!/^[a-z]{3,}$/.test(word)) continue;
      words.set(word, words.get(word) || level <= LARGEST_COMMON_LEVEL);
    }
  }
  if (words.size === 0) throw new Error(`${folder} holds none of SCOWL's word lists.`);
  return words;
}

function offensivePattern() {
  /** @type {string[]} */
  const naughty = createRequire(import.meta.url)('naughty-words/en.json');
  const patterns = [
    ...naughty.filter((word) => /^[a-z]+$/.test(word)),
    ...readOwnList('left-out.txt'),
  ];
  return new RegExp(`^(?:${patterns.join('|').replaceAll('*', '.*')})s?$`);
}

/** @param {Map<string, boolean>} words */
function encode(words) {
  const lines = [`words ${words.size}`, ''];
  let previous = '';
  for (const word of [...words.keys()].sort()) {
    let shared = 0;
    while (word[shared] === previous[shared]) shared += 1;
    const rest = word.slice(shared);
    const entry = `${shared}${words.get(word) ? rest.toUpperCase() : rest}`;
    if ((lines.at(-1) ?? '').length + entry.length > LINE_LENGTH) lines.push('');
    lines[lines.length - 1] += entry;
    previous = word;
  }
  return `${lines.join('\n')}\n`;
}

const offensive = offensivePattern();
const scowl = readScowl(process.argv[2] ?? '/usr/share/dict/scowl');
const words = new Map([...scowl].filter(([word]) => !offensive.test(word)));
for (const word of readOwnList('additions.txt')) words.set(word, true);

writeFileSync(new URL('../assets/words/words.txt', import.meta.url), encode(words));
console.log(`${words.size} words, ${[...words.values()].filter(Boolean).length} of them common`);
