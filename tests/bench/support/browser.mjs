// Opens the built site in Chromium, for a benchmark.
import { chromium } from '@playwright/test';
import { serve } from '../../../tools/site/server.mjs';
import { laptop, ready } from '../../browser/support/page.mjs';
import { chromiumOptions, siteFolder } from '../../browser/support/programs.mjs';

/** Runs `measure({page, site, open})` in a fresh profile, and fails if the page throws. */
export async function inChromium(measure, contextOptions = {}) {
  const site = await serve(siteFolder);
  const browser = await chromium.launch(chromiumOptions());
  try {
    const page = await browser.newPage({ ...laptop, serviceWorkers: 'block', ...contextOptions });
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    const open = async (route) => {
      await page.goto(site.url + route);
      await ready(page);
    };
    await measure({ page, site, open });
    if (errors.length > 0) throw new AggregateError(errors, 'The page reported errors.');
  } finally {
    await browser.close();
    await site.close();
  }
}

export function report(figure, value) {
  console.log(`${figure.padEnd(60)} ${value}`);
}
