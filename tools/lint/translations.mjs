// Checks that each catalogue translates exactly the messages of the sources, with the same holes.
//
//   node tools/lint/translations.mjs [TOP]
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  compile,
  gettext,
  languagesIn,
  layout,
  property,
  readCompiled,
  sourcesIn,
  template,
} from '../languages/gettext.mjs';
import { pluralCategories } from '../languages/plurals.mjs';

const MOST_SHOWN = 20;

const unfinished = {
  '--untranslated': 'has no translation',
  '--only-fuzzy': 'is marked fuzzy',
  '--only-obsolete': 'is no longer in the sources',
};

/** msgfmt lets a plural form have any holes if it is for one number alone. @param {Map<string, string>} translations */
function strayHoles(translations) {
  return [...translations].flatMap(([english, forms]) =>
    (forms.match(/\{[^}]*\}?/g) ?? [])
      .filter((hole) => !hole.endsWith('}') || !english.includes(hole))
      .map((hole) => `"${english.split('\0')[0]}" has no hole ${hole}.`),
  );
}

/** @param {string} code @param {string} path @param {string} pot @returns {Generator<string>} */
function* faultsOf(code, path, pot) {
  const options = [...layout, '--quiet', '--no-fuzzy-matching', '--force-po'];
  const input = gettext('msgmerge', [...options, path, '-'], { input: pot });
  for (const [kind, fault] of Object.entries(unfinished)) {
    const found = String(gettext('msgattrib', [...layout, kind, '-'], { input }));
    const messages = [...found.matchAll(/^(?:#~ )?msgid (?:""\n(?:#~ )?)?(".+")/gm)];
    for (const [, english] of messages.slice(0, MOST_SHOWN)) yield `${english} ${fault}.`;
    if (messages.length > MOST_SHOWN) yield `And ${messages.length - MOST_SHOWN} more.`;
  }
  const translations = readCompiled(compile(readFileSync(path)));
  const categories = pluralCategories(code, property(translations, 'Plural-Forms'));
  if (property(translations, 'X-Plural-Categories') !== categories) {
    yield `Its header needs "X-Plural-Categories: ${categories}".`;
  }
  yield* strayHoles(translations);
  gettext('msgfmt', ['--check', '-o', '-', '-'], { input });
}

const top = process.argv[2] ?? '.';
const pot = template(top);
for (const path of sourcesIn(top)) {
  const notes = readFileSync(join(top, path), 'utf8').match(/(?<=\/\/ )Translators:.*/g) ?? [];
  for (const note of notes.filter((each) => !pot.includes(each))) {
    console.error(`${path}: xgettext misses "${note}" Put it on the line above its message.`);
    process.exitCode = 1;
  }
}
for (const code of languagesIn(top)) {
  const report = (/** @type {string} */ fault) => {
    console.error(`${code}.po: ${fault}`);
    process.exitCode = 1;
  };
  try {
    for (const fault of faultsOf(code, join(top, `assets/languages/${code}.po`), pot))
      report(fault);
  } catch (error) {
    report(/** @type {Error} */ (error).message);
  }
}
if (process.exitCode) console.error('Run ./run translate, and see docs/languages.md.');
