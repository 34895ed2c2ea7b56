// Writes assets/words/words.txt from SCOWL, in the form that src/games/word/dictionary.hpp describes.
//
//   node tools/make-word-list.mjs [FOLDER]
//
// FOLDER holds SCOWL's lists, such as english-words.10: /usr/share/dict/scowl from Debian's scowl
// package (the default). The list in the repository is from its release 2020.12.07.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

const LARGEST_LEVEL = 70;
const LARGEST_COMMON_LEVEL = 35;
const USUAL_SPELLINGS = ['english', 'american', 'british'];
const OTHER_SPELLINGS = ['variant_1', 'british_variant_1']; // such as donut
const LINE_LENGTH = 100;

/** @param {string} name */
function readOwnList(name) {
  const text = readFileSync(new URL(`words/${name}`, import.meta.url), 'utf8');
  return text.replace(/#.*/g, '').split(/\s+/).filter(Boolean);
}

/**
 * The game's letters have no accents, so café is played as cafe.
 * @param {string} word
 */
function withoutAccents(word) {
  return word.normalize('NFD').replace(/\p{Mark}/gu, '');
}

/**
 * Maps each playable word to whether it is common.
 * @param {string} folder
 */
function readScowl(folder) {
  const words = new Map();
  for (const name of readdirSync(folder)) {
    const [, spelling = '', level] = /^(\w+)-words\.(\d+)$/.exec(name) ?? [];
    const usual = USUAL_SPELLINGS.includes(spelling);
    if (!(usual || OTHER_SPELLINGS.includes(spelling)) || Number(level) > LARGEST_LEVEL) continue;
    const common = usual && Number(level) <= LARGEST_COMMON_LEVEL;
    for (const word of withoutAccents(readFileSync(join(folder, name), 'utf8')).split('\n')) {
      if (/^[a-z]{3,}$/.test(word)) words.set(word, words.get(word) || common);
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

/**
 * @param {Map<string, boolean>} words
 * @param {string[]} withheld
 */
function encode(words, withheld) {
  const lines = [`words ${words.size}`, ''];
  let previous = '';
  for (const word of [...words.keys()].sort()) {
    let shared = 0;
    while (word[shared] === previous[shared]) shared += 1;
    const rest = word.slice(shared);
    const mark = withheld.includes(word) ? '!' : '';
    const entry = `${shared}${words.get(word) ? rest.toUpperCase() : rest}${mark}`;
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
const withheld = readOwnList('withheld.txt');
for (const word of withheld) words.set(word, false);

writeFileSync(new URL('../assets/words/words.txt', import.meta.url), encode(words, withheld));
console.log(`${words.size} words, ${[...words.values()].filter(Boolean).length} of them common`);
