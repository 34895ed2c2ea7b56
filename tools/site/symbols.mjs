// Reads from LLVM's objects which functions and constants there are, and what each refers to.
import { execFile, execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';

/**
 * @typedef {object} Definition
 * @property {string} name As the linker knows it.
 * @property {string} signature As C++ writes it.
 * @property {boolean} isFunction
 * @property {boolean} isPrivate
 * @property {string[]} folders Those of src that hold a copy; an inline function can have many.
 * @property {Set<Definition>} calls
 * @property {Set<Definition>} pointers Whatever else it names.
 */

const llvm = execFileSync('em-config', ['LLVM_ROOT'], { encoding: 'utf8' }).trim();
const large = { encoding: /** @type {const} */ ('utf8'), maxBuffer: 2 ** 28 };

/** An object is named after its source, or after the unit that includes it. @param {string} object */
function folderOf(object) {
  const unit = object.replace(/\.o$/, '');
  const source = unit.endsWith('.cxx') ? readFileSync(unit, 'utf8') : unit;
  return source.match(/.*\bsrc\/(.+)\/\w+\.cpp/)?.[1] ?? '';
}

/** Each definition in an object, as text. @param {string} object */
async function disassemble(object) {
  const args = ['--target=wasm32-unknown-emscripten', '-S', '-emit-llvm', '-o-', '-xir', object];
  const { stdout } = await promisify(execFile)(join(llvm, 'clang'), args, large);
  return stdout.match(/^define .*?\n}$|^@\S+ = (?!external )[^\n]*/gms) ?? [];
}

/** The names in a definition, its own first. @param {string} text */
function namesIn(text) {
  return [...text.matchAll(/@"?([\w.$]+)"?(\()?/g)].map(([, name, bracket]) => ({ name, bracket }));
}

/** @param {'--syms' | '--reloc'} option @param {string} object A compiled one. */
export function objdump(option, object) {
  return execFileSync(join(llvm, 'llvm-objdump'), [option, object], large);
}

/** @param {string[]} objects @returns {Promise<Definition[]>} */
export async function readDefinitions(objects) {
  /** @type {Map<string, Definition>} By name; a private one's follows that of its object. */
  const all = new Map();
  const bodies = [];
  for (const object of objects) {
    const folder = folderOf(object);
    for (const text of await disassemble(object)) {
      const [{ name }, ...uses] = namesIn(text);
      const isAlias = /^\S+ = [a-z_ ]*\balias /.test(text);
      const isPrivate = /^(define|\S+ =) (internal|private) /.test(text);
      const key = isPrivate ? object + name : name;
      const definition = all.get(key) ?? {
        ...{ name, signature: '', isPrivate, isFunction: isAlias || text.startsWith('define') },
        ...{ folders: [], calls: new Set(), pointers: new Set() },
      };
      all.set(key, definition);
      definition.folders.push(folder);
      bodies.push({ object, definition, isAlias, uses });
    }
  }
  for (const { object, definition, isAlias, uses } of bodies) {
    for (const { name, bracket } of uses) {
      const used = all.get(object + name) ?? all.get(name);
      if (used) (bracket || isAlias ? definition.calls : definition.pointers).add(used);
    }
  }

  const definitions = [...all.values()];
  const input = definitions.map(({ name }) => name).join('\n');
  const signatures = execFileSync(join(llvm, 'llvm-cxxfilt'), { input, ...large }).split('\n');
  definitions.forEach((definition, index) => (definition.signature = signatures[index]));
  return definitions;
}
