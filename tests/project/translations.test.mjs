// That a language is started and kept by ./run translate's script, and that each lint can fail.
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { test } from 'node:test';
import { pluralCategories } from '../../tools/languages/plurals.mjs';
import { writeFolder } from '../../tools/site/files.mjs';
import { attempt, scratchFolder } from './support.mjs';

const sources = {
  'src/ui/a.cpp': `// Translators: a button.
    tr_in("verb", "Roll"); tr("{name} is 50% sure", name); tr_n("a card", "{count} cards", 2);`,
  'src/cli/b.cpp': 'tr("Only the terminal"); print("Anything at all");',
  'web/c.ts': "const text: string = tr('No {file}', { file });",
  'web/d.html': '<p>\n  Some\n  HTML\n</p><noscript><p>No script</p></noscript>',
};

function project(files = sources) {
  const top = scratchFolder();
  const all = { 'src/none': '', 'web/none': '', ...files };
  writeFolder(top, new Map(Object.entries(all).map(([name, text]) => [name, Buffer.from(text)])));
  mkdirSync(join(top, 'assets/languages'), { recursive: true });
  return top;
}

const script = (path, top, ...args) =>
  attempt(process.execPath, [resolve('tools', path), ...args], { cwd: top });
const translate = (top, ...args) => script('languages/translate.mjs', top, ...args);
const lint = (top) => script('lint/translations.mjs', top);

const top = project();
const file = join(top, 'assets/languages/fr.po');
const started = translate(top, 'fr');
const blank = readFileSync(file, 'utf8');
const whole = blank
  .replace(/^msgid (".+")\nmsgstr ""$/gm, 'msgid $1\nmsgstr $1')
  .replace('msgstr[0] ""', 'msgstr[0] "{count} carte"')
  .replace('msgstr[1] ""', 'msgstr[1] "{count} cartes"');

test('a new language is one file, with every message and no dates or line numbers', () => {
  assert.deepEqual(started, {
    status: 0,
    output: 'assets/languages/fr.po: 5 to translate, 0 to check\n',
  });
  assert.match(blank, /X-Language-Name: Français/);
  assert.match(blank, /X-Plural-Categories: one=0 many=1 other=1/);
  assert.match(blank, /#\. Translators: a button\.\n#: src\/ui\/a\.cpp\nmsgctxt "verb"/);
  assert.match(blank, /#: web\/d\.html\nmsgid "Some HTML"/);
  assert.doesNotMatch(blank, /Date|terminal|No script|c-format/);
  assert.match(translate(top, '../x').output, /not the code of a language/);
});

test('a whole catalogue passes, and is left as it is', () => {
  writeFileSync(file, whole);
  assert.deepEqual(lint(top), { status: 0, output: '' });
  assert.equal(translate(top).status, 0);
  assert.equal(readFileSync(file, 'utf8'), whole);
});

for (const [fault, from, to, cause] of [
  ['a missing translation', 'msgstr "Roll"', 'msgstr ""', /"Roll" has no translation/],
  ['a fuzzy one', 'msgctxt', '#, fuzzy\nmsgctxt', /"Roll" is marked fuzzy/],
  ['a stale one', 'msgid "Some HTML"', 'msgid "Old"', /"Old" is no longer in the sources/],
  ['a hole left out', 'msgstr "No {file}"', 'msgstr "Non"', /'file'/],
  ['a hole made up', '{count} carte"', '{nombre} carte"', /has no hole \{nombre\}/],
  ['a plural form left out', /msgstr\[1\].*/, '', /plural form/],
  ['a wrong plural rule', 'n > 1', 'n != 1', /disagree about 1/],
  ['stale plural categories', 'many=1', 'many=0', /needs "X-Plural-Categories/],
]) {
  test(`the lint fails on ${fault}`, () => {
    writeFileSync(file, whole.replace(from, to));
    const { status, output } = lint(top);
    assert.equal(status, 1);
    assert.match(output, cause);
  });
}

test('the lint fails on a note that translators would not get', () => {
  const { status, output } = lint(
    project({ 'src/a.cpp': '// Translators: short.\nlabel(\ntr("Roll"));' }),
  );
  assert.equal(status, 1);
  assert.match(output, /misses "Translators: short/);
});

test("plural forms are found in a catalogue's own order", () => {
  const latvian = 'nplurals=3; plural=(n%10==0 || (n%100>=11 && n%100<=19) ? 2 : n%10==1 ? 0 : 1);';
  assert.equal(pluralCategories('lv', latvian), 'zero=2 one=0 other=1');
});

test('text that is in no message fails, in C++, script and CSS', () => {
  const bare = (files) => script('lint/bare-text.mjs', project(files));
  const excused = { 'src/e.hpp': 'auto job = "pig solution";  // not for the player' };
  assert.deepEqual(bare({ ...sources, ...excused }), { status: 0, output: '' });
  const { status, output } = bare({
    'src/a.cpp': `int n = 1'000; label("Roll");\ntr("{name} won", "the bot");\nconcat(n, " points");`,
    'web/b.ts': 'fail(`No ${file} here`);',
    'web/c.css': "p::after { content: 'Off'; }",
  });
  assert.equal(status, 1);
  assert.deepEqual(output.match(/^\S+:\d+/gm), [
    'src/a.cpp:1',
    'src/a.cpp:2',
    'src/a.cpp:3',
    'web/b.ts:1',
    'web/c.css:1',
  ]);
});
