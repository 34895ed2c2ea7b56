// A name that runs from right to left moves nothing else in its sentence.
import { readFileSync } from 'node:fs';
import { expect, phone, test } from './support/fixtures.mjs';
import { press } from './support/play.mjs';

test.use(phone);

/** Runs in the page: each text with a right-to-left letter, as written and as the eye meets it. */
function readings(selector) {
  const elements = [...document.querySelectorAll(selector)];
  return elements
    .filter(({ textContent }) => /[\u0590-\u06FF]/.test(textContent))
    .map((element) => {
      element.style.whiteSpace = 'nowrap';
      const words = [];
      const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
      while (texts.nextNode()) {
        for (const { 0: word, index } of texts.currentNode.data.matchAll(/\p{L}+|\d+/gu)) {
          const range = new Range();
          range.setStart(texts.currentNode, index);
          range.setEnd(texts.currentNode, index + word.length);
          words.push({ word, left: range.getBoundingClientRect().left });
        }
      }
      const joined = (list) => list.map(({ word }) => word).join(' ');
      return { written: joined(words), seen: joined(words.toSorted((a, b) => a.left - b.left)) };
    });
}

/** Runs in the page. A canvas cannot say where a word went, so a copy is laid out as it would. */
function copyPaintedLines() {
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
    const copy = Object.assign(document.createElement('div'), { textContent: text });
    Object.assign(copy.style, { position: 'fixed', visibility: 'hidden' });
    document.body.appendChild(copy).className = 'painted';
    fillText.call(this, text, ...place);
  };
}

/** Imports a finished pad, which the first of the two won by 389 to 171. */
async function importPad(page, open, [first, second]) {
  const pad = readFileSync(new URL('../records/v2/pad/backup.json', import.meta.url), 'utf8');
  const buffer = Buffer.from(pad.replace('"Ann"', `"${first}"`).replace('"Bo"', `"${second}"`));
  await open('#/history');
  const chooser = page.waitForEvent('filechooser');
  await press(page, /^Import/);
  await (await chooser).setFiles({ name: 'pad.json', mimeType: 'application/json', buffer });
  await page
    .getByRole('button', { name: / beat / })
    .first()
    .waitFor();
}

/** `example` makes sure that the texts include one that could go wrong. */
async function expectInOrder(page, selector, example) {
  const texts = () => page.evaluate(readings, selector);
  await expect.poll(texts).toContainEqual({ written: example, seen: expect.anything() });
  expect((await texts()).filter(({ written, seen }) => written !== seen)).toEqual([]);
}

for (const [kind, names] of Object.entries({
  'one such name': ['Sam', 'علي'],
  'two of them': ['שרה', 'علي'],
  'a name with a direction override': ['\u202Eשרה', 'علي'],
})) {
  test(`the plain view keeps its order with ${kind}`, async ({ page, open }) => {
    await open('#/settings');
    await page.getByRole('switch', { name: /^Plain/ }).click();
    await importPad(page, open, names);
    await expectInOrder(page, '.leaf', expect.stringMatching(/beat علي 389 171/));
    for (const name of [/ beat /, /^Correct/]) await press(page, name);
    await expectInOrder(page, '.leaf:not(.figure), [role=log] > *', expect.stringMatching(/علي 0/));
  });
}

test('so does the picture, and a screen reader gets each name as it was typed', async ({
  page,
  open,
}) => {
  await page.addInitScript(copyPaintedLines);
  await importPad(page, open, ['שרה', 'علي']);
  for (const name of [/ beat /, /^Correct/]) await press(page, name);
  await expect(page.getByRole('button', { name: 'علي, Ones: 2', exact: true })).toBeAttached();
  await press(page, 'Ranking');
  await expectInOrder(page, '.painted', expect.stringMatching(/שרה 1 علي 0/));
});
