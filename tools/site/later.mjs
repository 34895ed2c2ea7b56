// Lists the page's functions that can wait, by what first-screen.mjs declares, and fails on a stray.
//
//   node tools/site/later.mjs LIST OBJECT...
import { writeFileSync } from 'node:fs';
import { firstArgument, firstFolders, firstFunctions, laterQuestions } from './first-screen.mjs';
import { readDefinitions } from './symbols.mjs';

/** @typedef {import('./symbols.mjs').Definition} Definition */

const [list, ...objects] = process.argv.slice(2);
// CMake counts a precompiled header among a target's objects.
const definitions = await readDefinitions(objects.filter((path) => path.endsWith('.o')));

/** A library may point to anything else, unseen. @param {Definition} definition */
const isOurs = ({ name }) => name.includes('6chance');

/** @param {Definition} definition @param {string[]} names */
const isNamed = ({ signature }, names) =>
  names.includes(
    signature.replaceAll('(anonymous namespace)', '').split('(')[0].split('::').pop() ?? '',
  );

/** @param {Definition} definition */
const isEmblem = ({ signature }) => signature.endsWith(`(${firstArgument})`);

/** @param {Definition} definition */
const isQuestion = (definition) =>
  definition.folders[0].startsWith('games') && isNamed(definition, laterQuestions);

/** @param {Definition} definition */
const isInLaterFolder = (definition) =>
  definition.isFunction &&
  isOurs(definition) &&
  !isEmblem(definition) &&
  !isNamed(definition, firstFunctions) &&
  definition.folders.every((folder) => folder.startsWith('ui/') && !firstFolders.includes(folder));

/**
 * A registry points to a later screen's function. A virtual function is no way in: the code that has
 * made the object may call it.
 *
 * @param {Definition} from @param {Definition} to
 */
const isWayIn = (from, to) => isInLaterFolder(to) && !from.signature.startsWith('vtable for ');

/**
 * All that these can run, each with what led to it.
 *
 * @param {Definition[]} starts @param {(from: Definition, to: Definition) => boolean} stops
 */
function reach(starts, stops) {
  const reached = new Map(starts.map((start) => [start, start]));
  for (const from of reached.keys()) {
    const pointers = [...from.pointers].filter((to) => !isQuestion(to) && !stops(from, to));
    const next = isEmblem(from) && !starts.includes(from) ? [] : [...from.calls, ...pointers];
    for (const to of next) if (!reached.has(to)) reached.set(to, from);
  }
  return reached;
}

const entrances = definitions.filter((definition) => !definition.isPrivate && !isOurs(definition));
const table = reach(entrances, isWayIn);
const emblems = reach([...table.keys()].filter(isEmblem), () => false);

const strays = [...table].filter(([to, from]) => isInLaterFolder(to) && !isInLaterFolder(from));
const unknown = [
  ...firstFolders.filter((folder) => !definitions.some(({ folders }) => folders.includes(folder))),
  ...[...firstFunctions, ...laterQuestions].filter(
    (name) => !definitions.some((definition) => isNamed(definition, [name])),
  ),
  ...(definitions.some(isEmblem) ? [] : [firstArgument]),
];
for (const [to, from] of strays) {
  console.error(`${from.signature} loads first, but uses ${to.signature} of src/${to.folders[0]}.`);
}
for (const name of unknown) console.error(`${name} is declared, but is not in the code.`);
if (strays.length + unknown.length > 0) {
  console.error('What loads first is declared in tools/site/first-screen.mjs.');
  process.exit(1);
}

// Two private functions can have one name, and the linked module does not say which is which.
const needed = new Set([...table.keys(), ...emblems.keys()].map(({ name }) => name));
const later = definitions.filter(
  (each) => each.isFunction && isOurs(each) && !needed.has(each.name),
);
writeFileSync(list, later.map(({ name }) => name).join('\n'));
