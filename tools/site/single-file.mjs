// lab9.html: the whole product in one file, which works from disk.
import { deflateRawSync } from 'node:zlib';
import { bundle } from './bundle.mjs';
import { completePage, styleTags, template } from './html.mjs';

/**
 * @param {import('./files.mjs').Files} assets
 * @param {Buffer} notices The licences, which must travel with the file.
 * @param {import('./build.mjs').Build} build
 */
export function singleFile(assets, notices, build) {
  const icon = assets.get('icons/icon.svg')?.toString('base64');
  const head = [...styleTags(build), `<link rel="icon" href="data:image/svg+xml;base64,${icon}">`];

  // These come last, so that the loading screen shows while the browser reads them.
  const tail = [...assets]
    .filter(([name]) => !name.startsWith('icons/'))
    .map(([name, bytes]) => {
      const packed = deflateRawSync(bytes, { level: build.debug ? 1 : 9 }).toString('base64');
      return `<script type="text/plain" id="asset:${name}">${packed}</script>`;
    });
  tail.push(`<script>${bundle('main.ts', build, { SINGLE_FILE: true }).toString()}</script>`);
  tail.push(`<script type="text/plain" id="notices">\n${notices.toString()}</script>`);
  return completePage(template(build), head, tail);
}
