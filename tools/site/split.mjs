// Cuts the page's wasm in two, so that the table can be played before the other screens arrive.
//
// Those screens are entered only through pointers, and only once the script says that they have
// come. So the first module keeps all that direct calls reach from the exports and from every other
// function that has an address, and the rest can wait.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** What only a screen other than the table calls through a pointer. */
const waysIn = [
  /\w(?<!Table|Deck)(Screen|Panel|View|Tools|Lesson|Dialog)::/,
  /::(draw_\w+_(replay|trial)|make_(?!table)\w+_(screen|panel|lesson))\(/,
  /::(report|conclusion|figures)\(chance::odds::Plan/,
  /::Entry::(hint|describe_(position|luck))\(/,
];

const features = ['bulk-memory', 'mutable-globals', 'nontrapping-float-to-int', 'sign-ext'];

/** @param {string} tool @param {string[]} args */
function binaryen(tool, args) {
  const root = execFileSync('em-config', ['BINARYEN_ROOT'], { encoding: 'utf8' }).trim();
  const flags = features.map((feature) => `--enable-${feature}`);
  return execFileSync(join(root, 'bin', tool), [...args, ...flags], {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
}

/** The first group of each match. @param {string} text @param {RegExp} pattern */
const namesIn = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

/** Binaryen writes a bracket or a space as \28 or \20. @param {string} name */
const readable = (name) =>
  name.replace(/\\(..)/g, (_, hex) => String.fromCharCode(parseInt(hex, 16)));

/** @param {string} text A module in the text format. @returns {string[]} */
export function functionsThatCanWait(text) {
  const [head, ...bodies] = text.split('\n (func $');
  const callees = new Map(
    bodies.map((body) => [body.split(/\s/, 1)[0], namesIn(body, /call \$([^\s)]+)/g)]),
  );
  const pointers = namesIn(head.match(/^ \(elem .*/m)?.[0] ?? '', / \$([^\s)]+)/g);
  // Equal functions are merged under one of their names, and then have several addresses.
  const isWayIn = (/** @type {string} */ name) =>
    waysIn.some((pattern) => pattern.test(readable(name))) &&
    pointers.indexOf(name) === pointers.lastIndexOf(name);

  const needed = new Set([
    ...namesIn(head, /\(export .* \(func \$([^\s)]+)/g),
    ...pointers.filter((name) => !isWayIn(name)),
  ]);
  for (const name of needed) for (const callee of callees.get(name) ?? []) needed.add(callee);
  return [...callees.keys()].filter((name) => !needed.has(name));
}

/** @param {string} path A module that has its functions' names. */
export function splitModule(path) {
  const folder = mkdtempSync(join(tmpdir(), 'chance-'));
  const [list, first, later] = ['list', 'first', 'later'].map((name) => join(folder, name));
  try {
    writeFileSync(list, functionsThatCanWait(binaryen('wasm-dis', [path])).join('\n'));
    binaryen('wasm-split', [
      path,
      `--split-funcs=@${list}`,
      '--no-placeholders',
      '-o1',
      first,
      '-o2',
      later,
    ]);
    return { first: readFileSync(first), later: readFileSync(later) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
