// Fixtures for tests of friends: a site with a relay of its own, and people to visit it.
import { test as base, expect } from '@playwright/test';
import { Friend, liveSite } from './friends.mjs';
import { laptop } from './page.mjs';

export { expect };

export const test = base.extend({
  /** For liveSite(). */
  relay: [{}, { option: true }],

  site: async ({ relay }, use) => {
    const site = await liveSite(relay);
    await use(site);
    await site.close();
  },

  /** Makes a friend. The test fails if one throws, or asks anyone but the site and its relay. */
  friend: async ({ browser, site }, use) => {
    const friends = [];
    await use(async (name, options = laptop) => {
      friends.push(await Friend.arrive(browser, site, name, options));
      return friends.at(-1);
    });
    for (const { context, errors, requests } of friends) {
      await context.close();
      expect(errors).toEqual([]);
      const known = (url) => [site.url, site.relayUrl, 'blob:'].some((own) => url.startsWith(own));
      expect(requests.filter((url) => !known(url))).toEqual([]);
    }
  },
});
