// Playwright's `test`, with the site served from a sub-path. A test also fails if any of its pages
// logs an error, throws, or asks another origin for anything.
import { test as base, expect } from '@playwright/test';
import { serve } from '../../../tools/site/server.mjs';
import { ready } from './page.mjs';
import { siteFolder } from './programs.mjs';

export { expect };
export { canvasPixels, laptop, phone, ready, viewports } from './page.mjs';

export const test = base.extend({
  /** Errors that the test provokes on purpose. */
  allowedErrors: [null, { option: true }],

  /** The folder to serve, for tests that change the site's files. */
  siteFolder,

  site: async ({ siteFolder }, use) => {
    const site = await serve(siteFolder, { base: '/some/sub-path/' });
    await use(site);
    await site.close();
  },

  context: async ({ context, site, allowedErrors }, use) => {
    const problems = [];
    const report = (text) => allowedErrors?.test(text) || problems.push(text);
    context.on('console', (message) => message.type() === 'error' && report(message.text()));
    context.on('weberror', (event) => report(event.error().stack || String(event.error())));
    context.on('request', (request) => {
      const url = request.url();
      if (/^https?:/.test(url) && !url.startsWith(site.url)) problems.push(`Asked for ${url}`);
    });
    await use(context);
    expect(problems).toEqual([]);
  },

  /** Goes to a route such as '#/war?seed=demo', in `page` or another, and waits until it plays. */
  open: async ({ page, site }, use) => {
    await use(async (route = '', tab = page) => {
      await tab.goto(site.url + route);
      await ready(tab);
    });
  },
});
