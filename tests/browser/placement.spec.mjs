// A control is where it is painted: in every state, at every size, the browser's own hit test at
// the centre of a control's picture finds that control. So it does in longer languages.
import { join } from 'node:path';
import { expect, phone, test as base, viewports } from './support/fixtures.mjs';
import { addPseudoLanguage, changeBrowserLanguage, pseudoCode } from './support/languages.mjs';
import { hitTest, watchFrames } from './support/painted.mjs';
import { takeStep, tours } from './support/tours.mjs';

const test = base.extend({
  siteWithPseudo: [
    async ({ browserName }, use, { project, workerIndex }) => {
      const folder = join(project.outputDir, `pseudo-${browserName}-${workerIndex}`);
      addPseudoLanguage(folder);
      await use(folder);
    },
    { scope: 'worker' },
  ],
  siteFolder: ({ siteWithPseudo }, use) => use(siteWithPseudo),
});

test.use({ viewport: phone.viewport });

const sideways = { width: 640, height: 320 };

/** It ends on the smallest upright phone, where the next steps are taken. */
const passes = [
  ...viewports.toReversed().map((viewport) => ({ viewport })),
  { viewport: phone.viewport, language: 'de' },
  { viewport: sideways, language: 'de' },
  { viewport: sideways, language: pseudoCode },
  { viewport: phone.viewport, language: pseudoCode },
];

for (const [tour, states] of Object.entries(tours)) {
  test(`every control is where it is painted: ${tour}`, async ({ page, open }, info) => {
    await watchFrames(page);
    const faults = [];
    let tried = 0;
    for (const [state, steps] of Object.entries(states)) {
      await test.step(state, async () => {
        for (const step of steps) await takeStep(step, page, open);
      });
      for (const { viewport, language } of passes) {
        if (language) await changeBrowserLanguage(page, language);
        const found = await hitTest(page, viewport);
        const where = `${state}, ${viewport.width}×${viewport.height}, ${language ?? 'en'}`;
        expect(found.controls, where).toBeGreaterThan(0);
        faults.push(...found.faults.map((fault) => `${where}: ${fault}`));
        tried += found.controls;
      }
      await changeBrowserLanguage(page, 'en-GB', 'en');
    }
    info.annotations.push({ type: 'controls tried', description: String(tried) });
    expect(faults).toEqual([]);
  });
}

test('and still is in an area that was scrolled before the plain view', async ({ page, open }) => {
  await watchFrames(page);
  await open('#/settings');
  const plain = page.getByRole('switch', { name: 'Plain view' });
  await page.getByRole('button', { name: 'Open' }).scrollIntoViewIfNeeded();
  for (const look of ['plain', 'drawn']) {
    await plain.dispatchEvent('click');
    await expect(page.locator('#mirror')).toHaveClass(look);
  }
  expect((await hitTest(page, phone.viewport)).faults).toEqual([]);
});
