// Brings the catalogues up to date with the sources. With a code, only that one, which may be new.
//
//   node tools/languages/translate.mjs [CODE]     (from the top of the checkout)
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import {
  compile,
  gettext,
  languagesIn,
  layout,
  property,
  readCompiled,
  template,
} from './gettext.mjs';
import { pluralCategories } from './plurals.mjs';

/** A catalogue of nothing but its header. @param {string} code @param {string} pot */
function started(code, pot) {
  const locale = `${code.replace('-', '_')}.UTF-8`;
  const known = gettext(
    'msginit',
    ['--no-translator', '--no-wrap', '-l', locale, '-i', '-', '-o', '-'],
    { input: pot },
  );
  const name = new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code;
  const fields = {
    'Project-Id-Version': 'Game of Chance',
    Language: code.replace('-', '_'),
    'MIME-Version': '1.0',
    'Content-Type': 'text/plain; charset=UTF-8',
    'Content-Transfer-Encoding': '8bit',
    'Plural-Forms': String(known).match(/Plural-Forms: (.*)\\n/)?.[1] ?? '',
    'X-Plural-Categories': '',
    'X-Language-Name': name[0].toLocaleUpperCase(code) + name.slice(1),
    'X-Starting-Rules': '',
  };
  const lines = Object.entries(fields).map(([field, value]) => `"${field}: ${value}\\n"\n`);
  return `msgid ""\nmsgstr ""\n${lines.join('')}`;
}

/** @param {string} code @param {string} pot */
function update(code, pot) {
  const path = `assets/languages/${code}.po`;
  if (!existsSync(path)) writeFileSync(path, started(code, pot));
  const merged = gettext(
    'msgmerge',
    [...layout, '--quiet', '--previous', '--force-po', path, '-'],
    { input: pot },
  );
  const current = gettext('msgattrib', [...layout, '--no-obsolete', '--force-po', '-'], {
    input: merged,
  });
  const forms = property(readCompiled(compile(readFileSync(path))), 'Plural-Forms');
  const categories = `"X-Plural-Categories: ${pluralCategories(code, forms)}\\n"`;
  writeFileSync(path, String(current).replace(/^"X-Plural-Categories:.*/m, categories));
  const count = (/** @type {string} */ kind) =>
    String(gettext('msgattrib', [kind, '--force-po', path]))
      .match(/^msgid /gm)
      ?.slice(1).length ?? 0;
  console.log(
    `${path}: ${count('--untranslated')} to translate, ${count('--only-fuzzy')} to check`,
  );
  gettext('msgfmt', ['--check', '-o', '-', path]);
}

const [wanted] = process.argv.slice(2);
if (
  wanted &&
  !(
    /^(?!en$)[a-z]{2,3}(-[A-Z]{2})?$/.test(wanted) && Intl.PluralRules.supportedLocalesOf(wanted)[0]
  )
) {
  console.error(
    `"${wanted}" is not the code of a language to translate into, such as sv or pt-BR.`,
  );
  process.exit(2);
}
const pot = template('.');
for (const code of wanted ? [wanted] : languagesIn('.')) {
  try {
    update(code, pot);
  } catch (error) {
    console.error(`assets/languages/${code}.po: ${/** @type {Error} */ (error).message}`);
    process.exitCode = 1;
  }
}
