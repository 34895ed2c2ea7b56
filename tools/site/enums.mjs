// Makes web/enums.ts from the C++ enums whose numbers cross to the script.
//
//   node tools/site/enums.mjs     (./run format does this)
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './files.mjs';

/** Each one's name in the script, its header in src, and its name there. */
const shared = [
  ['DateStyle', 'base/language.hpp', 'DateStyle'],
  ['NumberStyle', 'base/language.hpp', 'NumberStyle'],
  ['Delivery', 'platform/web/bridge.hpp', 'Delivery'],
  ['EventKind', 'ui/kit/node.hpp', 'Kind'],
  ['Source', 'ui/kit/node.hpp', 'Source'],
  ['RelayEvent', 'app/ports/relay.hpp', 'Event'],
  ['LetterOrigin', 'app/ports/relay.hpp', 'Origin'],
  ['AlertPermission', 'app/ports/relay.hpp', 'Permission'],
  ['ReportKind', 'jobs/report.hpp', 'Kind'],
  ['Role', 'ui/kit/node.hpp', 'Role'],
  ['Written', 'app/ports/storage.hpp', 'Written'],
];

const output = join(root, 'web/enums.ts');

/** @param {string} header @param {string} name */
function enumerators(header, name) {
  const code = readFileSync(join(root, 'src', header), 'utf8').replace(/\/\/.*/g, '');
  const found = [...code.matchAll(new RegExp(`enum class ${name}\\b[^{]*{([^}]*)}`, 'g'))];
  if (found.length !== 1) throw new Error(`src/${header} must have one enum class ${name}.`);
  const items = found[0][1].split(',').map((item) => item.trim());
  return items.filter((item) => item !== '');
}

function translate() {
  const enums = shared.map(([ours, header, name]) => {
    const lines = enumerators(header, name).map((item) => `  ${item},\n`);
    return `\n/** ${name} in src/${header}. */\nexport enum ${ours} {\n${lines.join('')}}\n`;
  });
  return `// Made from the C++ by tools/site/enums.mjs. Do not edit.\n${enums.join('')}`;
}

export function enumsAreCurrent() {
  return readFileSync(output, 'utf8') === translate();
}

if (process.argv[1] === import.meta.filename) writeFileSync(output, translate());
