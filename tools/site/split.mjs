// Cuts the page's wasm in two, so that the table can be played before the other screens arrive.
//
// later.mjs has listed the functions that the table never runs. The compiler has since inlined some,
// so the first module keeps all the code and data that the entrances reach, short of a pointer to a
// listed function. Binaryen has then merged some, so direct calls are followed once more in its output.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readPieces } from './linked.mjs';
import { readData, withData } from './wasm-data.mjs';

/** @typedef {import('./linked.mjs').Piece} Piece */
/** @typedef {import('./wasm-data.mjs').Segment} Segment */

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

/** All that the entrances lead to. @param {Piece[]} pieces @param {(to: Piece) => boolean} stops */
function reach(pieces, stops) {
  const reached = new Set(pieces.filter(({ isEntrance }) => isEntrance));
  for (const { uses, pointers } of reached) {
    for (const to of [...uses, ...pointers.filter((each) => !stops(each))]) reached.add(to);
  }
  return reached;
}

/** The addresses that the table never calls, and the data that it never reads. @param {string} modules */
function whatCanWait(modules) {
  const pieces = readPieces(modules);
  const all = reach(pieces, () => false);
  const unexplained = pieces.find((piece) => !all.has(piece));
  if (unexplained)
    throw new Error(`The linker kept ${unexplained.name} for a use that is unknown.`);

  const listed = new Set(readFileSync(join(modules, 'later.txt'), 'utf8').split('\n'));
  /** A namesake has been given a number. @param {Piece} piece */
  const isListed = ({ name }) => listed.has(name.replace(/\.\d+$/, ''));
  const table = reach(pieces, isListed);
  const addresses = pieces
    .flatMap(({ pointers }) => pointers)
    .filter((piece) => isListed(piece) || !table.has(piece));
  const data = pieces.filter(({ address }) => !Number.isNaN(address));
  return {
    addresses: new Set(addresses.map(({ name }) => name)),
    /** @param {number} size For each byte of memory up to here, 1 if it can wait. */
    bytes(size) {
      const waits = new Uint8Array(size);
      for (const { address, size } of data) waits.fill(1, address, address + size);
      for (const piece of data) {
        if (table.has(piece)) waits.fill(0, piece.address, piece.address + piece.size);
      }
      return waits;
    },
  };
}

/**
 * A segment for each run of bytes that `marks` matches.
 *
 * @param {Uint8Array} memory @param {Uint8Array} marks @param {RegExp} run
 */
function segmentsWhere(memory, marks, run) {
  return [...Buffer.from(marks).toString('latin1').matchAll(run)].map((match) => ({
    address: match.index,
    bytes: memory.subarray(match.index, match.index + match[0].length),
  }));
}

/**
 * The second module is instantiated while the table runs, so it writes no byte but its own.
 *
 * @param {Segment[]} segments @param {(size: number) => Uint8Array} bytesThatWait
 */
function splitData(segments, bytesThatWait) {
  const size = Math.max(...segments.map(({ address, bytes }) => address + bytes.length));
  const memory = new Uint8Array(size);
  for (const { address, bytes } of segments) memory.set(bytes, address);
  const waits = bytesThatWait(size);
  const first = memory.map((byte, address) => (waits[address] ? 0 : byte));
  return {
    // Memory starts as zeros, but a short gap compresses to less than a segment's header.
    first: segmentsWhere(first, first, /[^\0](?:\0{0,255}[^\0])*/g),
    later: segmentsWhere(memory, waits, /[^\0]+/g),
  };
}

/** @param {string} modules The folder of Emscripten's output. */
export function splitModule(modules) {
  const waiting = whatCanWait(modules);
  const folder = mkdtempSync(join(tmpdir(), 'chance-'));
  const [whole, list, first, later] = ['whole', 'list', 'first', 'later'].map((name) =>
    join(folder, name),
  );
  try {
    // Functions with like names have like code, which gzip finds only if it is near.
    const linked = join(modules, 'chance.wasm');
    binaryen('wasm-opt', [linked, '--reorder-functions-by-name', '-g', '-o', whole]);
    const text = binaryen('wasm-dis', [whole]);
    writeFileSync(list, functionsThatCanWait(text, waiting.addresses).join('\n'));
    const outputs = ['-o1', first, '-o2', later];
    binaryen('wasm-split', [whole, `--split-funcs=@${list}`, '--no-placeholders', ...outputs]);
    const data = splitData(readData(readFileSync(first)), waiting.bytes);
    return {
      first: withData(readFileSync(first), data.first),
      later: withData(readFileSync(later), data.later),
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
