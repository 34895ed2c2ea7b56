// Cuts the page's wasm in two, so that the table can be played before the other screens arrive.
//
// later.mjs has listed the functions that the table never runs. The linker has since inlined and
// merged some, so the first module keeps all that direct calls reach from the exports and from every
// unlisted function that has an address.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { functionsWithAddresses } from './symbols.mjs';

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

/** @param {string} text A module in the text format. @param {Set<string>} listed */
function functionsThatCanWait(text, listed) {
  const [head, ...bodies] = text.split('\n (func $');
  const callees = new Map(
    bodies.map((body) => [body.split(/\s/, 1)[0], namesIn(body, /call \$([^\s)]+)/g)]),
  );
  const pointers = namesIn(head.match(/^ \(elem .*/m)?.[0] ?? '', / \$([^\s)]+)/g);
  // Equal functions are merged under one of their names, and then have several addresses.
  const waits = (/** @type {string} */ name) =>
    listed.has(name) && pointers.indexOf(name) === pointers.lastIndexOf(name);

  const needed = new Set([
    ...namesIn(head, /\(export .* \(func \$([^\s)]+)/g),
    ...pointers.filter((name) => !waits(name)),
  ]);
  for (const name of needed) for (const callee of callees.get(name) ?? []) needed.add(callee);
  return [...callees.keys()].filter((name) => !needed.has(name));
}

/** Those of later.txt that had an address before any were merged. @param {string} modules */
function listedAddresses(modules) {
  const listed = new Set(readFileSync(join(modules, 'later.txt'), 'utf8').split('\n'));
  const names = functionsWithAddresses(join(modules, 'chance.wasm.lto.o'));
  return new Set(names.filter((name) => listed.has(name.replace(/\.\d+$/, '')))); // A namesake.
}

/** @param {string} modules The folder of Emscripten's output. */
export function splitModule(modules) {
  const path = join(modules, 'chance.wasm');
  const listed = listedAddresses(modules);
  const folder = mkdtempSync(join(tmpdir(), 'chance-'));
  const [list, first, later] = ['list', 'first', 'later'].map((name) => join(folder, name));
  try {
    writeFileSync(list, functionsThatCanWait(binaryen('wasm-dis', [path]), listed).join('\n'));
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
