// The page's formats, under Node's Intl. tests/unit/ui/languages_test.cpp asks the same of ICU.
import { buildSync } from 'esbuild';
import assert from 'node:assert/strict';
import { test } from 'node:test';

const { outputFiles } = buildSync({
  stdin: { contents: "export * from './conventions'; export * from './enums';", resolveDir: 'web' },
  bundle: true,
  format: 'esm',
  write: false,
});
const { conventionServices, DateStyle, NumberStyle, usableLocales } = await import(
  `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`
);

function ask(service, ...parts) {
  const args = { text: (index) => String(parts[index]), number: (index) => Number(parts[index]) };
  return conventionServices[`locale.${service}`](args);
}

test('numbers keep the digits that they are given', () => {
  assert.equal(ask('number', 'de', '-1234567', NumberStyle.Grouped), '-1.234.567');
  assert.equal(
    ask('number', 'en-GB', 2n ** 63n - 1n, NumberStyle.Grouped),
    '9,223,372,036,854,775,807',
  );
  assert.equal(ask('number', 'de', '1234.50', NumberStyle.Plain), '1234,50');
  assert.equal(ask('number', 'de', '0.0770', NumberStyle.Percent), '0,0770\u00a0%');
  assert.equal(ask('number', 'ar-EG', '12', NumberStyle.Plain), '12');
});

test('dates, lists, plurals, weeks and order follow the locale', () => {
  const day = Date.UTC(2026, 2, 1) / 86_400_000;
  const styles = ['Long', 'Short', 'Numeric', 'Month', 'ShortMonth', 'WeekdayLetter'];
  assert.deepEqual(
    styles.map((style) => ask('date', 'de', day, DateStyle[style])),
    ['1. März 2026', '1. März', '01.03.2026', 'März 2026', 'März 2026', 'S'],
  );
  assert.equal(ask('date', 'en-US', day, DateStyle.Long), 'March 1, 2026');
  assert.equal(ask('list', 'de', 'Ann\nBo\nCy'), 'Ann, Bo und Cy');
  assert.equal(ask('list', 'en-GB', 'Ann\nBo\nCy'), 'Ann, Bo and Cy');
  assert.deepEqual(
    [0, 2, 1e6].map((count) => ask('plural', 'fr', count)),
    ['one', 'other', 'many'],
  );
  assert.deepEqual(
    ['de', 'en-US'].map((locale) => ask('first_weekday', locale)),
    ['1', '7'],
  );
  assert.deepEqual(
    ['de', 'sv'].map((locale) => ask('sorts_before', locale, 'Åsa', 'bo')),
    ['yes', ''],
  );
});

test('only locales that numbers can be written in are taken from the browser', () => {
  const usable = usableLocales(['en-US@posix', 'de-AT-u-co-phonebk', '', 'en_GB', 'sv-x-home']);
  assert.deepEqual(usable, ['de-AT', 'sv']);
  for (const locale of usable)
    assert.match(ask('number', locale, '1000', NumberStyle.Grouped), /^1.000$/);
});
