// Checks the #include lines of src/: that each folder uses only those below it, and that only a
// game's own folders and the registries know a game.
//
//   node tools/lint/layers.mjs [FOLDER]
import { readFolder } from '../site/files.mjs';

/** What each folder may use, with all that those may use. @type {Record<string, string[]>} */
const arrows = {
  embedded: [],
  base: [],
  core: ['base'],
  formats: ['core'],
  jobs: ['base'],
  odds: ['core', 'jobs'],
  play: ['core', 'jobs'],
  games: ['play', 'odds'],
  app: ['games', 'formats'],
  ui: ['app'],
  cli: ['games', 'formats', 'embedded'],
  platform: ['ui', 'embedded'],
  'main.cpp': ['cli', 'platform'],
};

/** Folders of games/ that hold pieces, not rules. */
const pieces = ['cards', 'dice'];

/** Each is about certain games by its nature. @type {[RegExp, string[] | 'any'][]} */
const knowers = [
  [/^(ui\/)?games\/(job_)?registry\.cpp$/, 'any'],
  [/^(app\/play\/table|ui\/screens\/(table|cards)\/|cli\/table\/)/, ['roll', 'deck']],
  [/^(ui\/)?games\/pad\//, ['yahtzee', 'farkle']], // It keeps their scores; they do not know it.
  [/^cli\/cli\.cpp$/, ['yahtzee', 'farkle']], // The list of commands.
  [/^cli\/console\./, ['lottery', 'word', 'twenty_one']],
];

const files = readFolder(process.argv[2] ?? 'src');
const games = [...files.keys()]
  .flatMap((path) => path.match(/^games\/(\w+)\//)?.[1] ?? [])
  .filter((name) => !pieces.includes(name));

/** The game in whose folder a file is. @param {string} path */
function gameOf(path) {
  const folder = path.match(/^(?:games|app|cli|ui\/games)\/(\w+)\//)?.[1];
  return games.find((game) => game === folder);
}

/** @param {string} from @param {string} to @returns {boolean} */
function mayUse(from, to) {
  return from === to || (arrows[from] ?? []).some((below) => mayUse(below, to));
}

/** @param {string} path @param {string} header @returns {string | undefined} */
function faultOf(path, header) {
  const [from, to] = [path, header].map((name) => name.split('/')[0]);
  if (header.includes('/') && !mayUse(from, to)) return `${from} may not use ${to}`;
  const game = gameOf(header);
  if (!game || game === gameOf(path)) return undefined;
  const known = knowers.find(([pattern]) => pattern.test(path))?.[1] ?? [];
  return known === 'any' || known.includes(game) ? undefined : `it may not know the game ${game}`;
}

for (const [path, bytes] of files) {
  for (const [, header] of bytes.toString().matchAll(/^\s*#\s*include "(.+?)"/gm)) {
    const fault = faultOf(path, header);
    if (!fault) continue;
    console.error(`${path} includes ${header}, but ${fault}.`);
    process.exitCode = 1;
  }
}
