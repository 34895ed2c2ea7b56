// A control is where it is painted: in every state, at every size, the browser's own hit test at
// the centre of a control's picture finds that control.
import { expect, phone, test, viewports } from './support/fixtures.mjs';
import { hitTest, watchFrames } from './support/painted.mjs';
import { takeStep, tours } from './support/tours.mjs';

test.use({ viewport: phone.viewport });

for (const [tour, states] of Object.entries(tours)) {
  test(`every control is where it is painted: ${tour}`, async ({ page, open }, info) => {
    await watchFrames(page);
    const faults = [];
    let tried = 0;
    for (const [state, steps] of Object.entries(states)) {
      await test.step(state, async () => {
        for (const step of steps) await takeStep(step, page, open);
      });
      // It ends on the smallest upright phone, where the next steps are taken.
      for (const viewport of viewports.toReversed()) {
        const found = await hitTest(page, viewport);
        const where = `${state}, ${viewport.width}×${viewport.height}`;
        expect(found.controls, where).toBeGreaterThan(0);
        faults.push(...found.faults.map((fault) => `${where}: ${fault}`));
        tried += found.controls;
      }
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
