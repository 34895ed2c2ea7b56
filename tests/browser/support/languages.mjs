// The languages in the browser tests, with a pseudo-language like that of tests/support/languages.hpp.
import { mkdirSync, readFileSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compile, inEnglish, readCompiled, template } from '../../../tools/languages/gettext.mjs';
import { root } from '../../../tools/site/files.mjs';
import { siteFolder } from './programs.mjs';

export const pseudoCode = 'en-XA';

/** In brackets, and 40% longer. */
function pseudoText(english) {
  let due = -2;
  const text = english.replace(/\{\w+\}|([a-z]+)|./gi, (part, word) => {
    due += part.startsWith('{') ? 0 : 0.4 * part.length;
    const more = word ? Math.max(0, Math.round(due)) : 0;
    due -= more;
    return part + 'ñë'.repeat(more).slice(0, more);
  });
  return `[${text}]`;
}

function pseudoCatalogue() {
  const quoted = (text) => JSON.stringify(text);
  const entries = [...readCompiled(compile(inEnglish(template(root)))).keys()].map((key) => {
    const [english, context] = key.split('\x04').reverse();
    const [one, many] = english.split('\0');
    const forms = one
      ? [one, many].filter(Boolean).map(pseudoText)
      : ['Content-Type: text/plain; charset=UTF-8\nX-Plural-Categories: one=0 other=1\n'];
    return [
      context && `msgctxt ${quoted(context)}`,
      `msgid ${quoted(one)}`,
      many && `msgid_plural ${quoted(many)}`,
      ...forms.map((form, index) => `msgstr${many ? `[${index}]` : ''} ${quoted(form)}`),
    ];
  });
  return compile(entries.flat().filter(Boolean).join('\n') + '\n');
}

/** Makes the folder a copy of the site that also offers the pseudo-language. */
export function addPseudoLanguage(folder) {
  mkdirSync(folder, { recursive: true });
  for (const name of readdirSync(siteFolder).filter((each) => each !== 'index.html')) {
    symlinkSync(join(siteFolder, name), join(folder, name));
  }
  const catalogue = pseudoCatalogue();
  const additions = {
    languages: { [pseudoCode]: { name: '[Pséüdö]', text: {} } },
    'site-files': {
      [`languages/${pseudoCode}.mo`]: { address: 'pseudo.mo', size: catalogue.length },
    },
  };
  const page = readFileSync(join(siteFolder, 'index.html'), 'utf8').replace(
    /(?<=id="(languages|site-files)">).*?(?=<\/script>)/g,
    (json, id) => JSON.stringify({ ...JSON.parse(json), ...additions[id] }),
  );
  writeFileSync(join(folder, 'index.html'), page);
  writeFileSync(join(folder, 'pseudo.mo'), catalogue);
}

/** Changes the browser's language under an open page, and waits until the page speaks it. */
export function changeBrowserLanguage(page, locale, code = locale) {
  const change = async ([wanted, spoken]) => {
    Object.defineProperty(navigator, 'languages', { value: [wanted], configurable: true });
    dispatchEvent(new Event('languagechange'));
    while (document.documentElement.lang !== spoken) await new Promise(requestAnimationFrame);
  };
  return page.evaluate(change, [locale, code]);
}
