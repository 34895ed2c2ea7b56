// What a first visit downloads before the table is playable, and the size of lab9.html.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { firstDownload } from '../browser/support/download.mjs';
import { inChromium, report } from './support/browser.mjs';

const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} KB`;

await inChromium(async ({ page, site }) => {
  const files = await firstDownload(page, site);
  const total = files.reduce((sum, { bytes }) => sum + bytes, 0);
  report('Downloaded before the table is playable, gzipped', kilobytes(total));
  for (const { name, bytes } of files) report(`  ${name}`, kilobytes(bytes));
  report('lab9.html', kilobytes(statSync(join(site.folder, 'lab9.html')).size));
});
