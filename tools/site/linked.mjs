// Reads what the linker has kept of the page's compiled code: each function and piece of data, where
// it lies, and what it refers to. Code and data can name each other only through a relocation.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { objdump } from './symbols.mjs';
import { readData } from './wasm-data.mjs';

/**
 * @typedef {object} Piece
 * @property {string} name
 * @property {boolean} isEntrance The script, the C library or the start-up may use it.
 * @property {number} address In memory; NaN for a function.
 * @property {number} size
 * @property {Piece[]} uses The functions that it calls, and the data that it names.
 * @property {Piece[]} pointers The functions whose address it takes.
 */

/** All that was compiled with -flto, as one object. */
const objectName = 'chance.wasm.lto.o';

/** The object's symbols that are in the linker's map. @param {string} map */
function readAddresses(map) {
  /** @type {Map<string, number>} */
  const addresses = new Map();
  let inObject = false;
  for (const [, address, indent, name] of map.matchAll(/^ *(\S+) +\w+ +\w+( +)(\S.*)$/gm)) {
    if (indent.length < 16) inObject = name.includes(`${objectName}:(`);
    else if (inObject) addresses.set(name, parseInt(address, 16));
  }
  return addresses;
}

/** Each with its range in its section, as relocations count it. @param {string} object */
function readSymbols(object) {
  const segments = readData(readFileSync(object));
  const pattern = /^(\w+) (.).* (CODE|DATA)\t(\w+) (?:\.hidden )?(\S+)$/gm;
  return [...objdump('--syms', object).matchAll(pattern)].map((match) => {
    const [, value, scope, section, length, name] = match;
    const size = parseInt(length, 16);
    let start = parseInt(value, 16);
    const segment = section === 'DATA' && segments.findLast(({ address }) => address <= start);
    if (segment) start += segment.offset - segment.address;
    // The linker keeps a segment whole, even for one of several symbols in it.
    const isShared = segment ? segment.bytes.length > size : false;
    return { name, isLocal: scope === 'l', isShared, section, start, size };
  });
}

/** By section, and then by offset. @param {string} object */
function readRelocations(object) {
  const parts = objdump('--reloc', object).split('RELOCATION RECORDS FOR ').slice(1);
  /** @type {Map<string, {isPointer: boolean, target: string}[]>} */
  const sections = new Map();
  for (const part of parts) {
    /** @type {{isPointer: boolean, target: string}[]} */
    const byOffset = [];
    for (const [, offset, type, target] of part.matchAll(/^(\w+) R_WASM_(\w+) +(\S+)[+-]\d+$/gm)) {
      byOffset[parseInt(offset, 16)] = { isPointer: type.startsWith('TABLE_INDEX'), target };
    }
    sections.set(part.slice(1, part.indexOf(']')), byOffset);
  }
  return sections;
}

/** @param {string} modules The folder of Emscripten's output. @returns {Piece[]} */
export function readPieces(modules) {
  const object = join(modules, objectName);
  const addresses = readAddresses(readFileSync(join(modules, 'chance.map'), 'utf8'));
  const relocations = readRelocations(object);
  const symbols = readSymbols(object);
  const locals = new Set(symbols.filter(({ isLocal }) => isLocal).map(({ name }) => name));

  /** @type {Map<string, Piece>} */
  const pieces = new Map();
  for (const { name, isLocal, isShared, size } of symbols) {
    const address = addresses.get(name);
    if (address === undefined) continue;
    const isEntrance = !isLocal || isShared || /^(_GLOBAL__|__cxx_global_var_init)/.test(name);
    pieces.set(name, { name, isEntrance, address, size, uses: [], pointers: [] });
  }
  for (const { name, section, start, size } of symbols) {
    const from = pieces.get(name);
    if (!from) continue;
    for (let offset = start; offset < start + size; offset++) {
      const relocation = relocations.get(section)?.[offset];
      if (!relocation) continue;
      const to = pieces.get(relocation.target);
      if (to) (relocation.isPointer ? from.pointers : from.uses).push(to);
      else if (locals.has(relocation.target)) {
        throw new Error(`${name} uses ${relocation.target}, which has no place of its own.`);
      }
    }
  }
  return [...pieces.values()];
}
