// A static file server on this machine's loopback address, for playing and for tests.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, posix } from 'node:path';

/** @type {Record<string, string | undefined>} */
const contentTypes = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
};

/** The file that a request names, never outside the folder. @param {string} url @param {string} base */
function fileName(url, base) {
  const path = posix.normalize(decodeURIComponent(new URL(url, 'http://localhost').pathname));
  if (!path.startsWith(base)) throw new Error(`${path} is not under ${base}`);
  return path.slice(base.length) || 'index.html';
}

/**
 * Like many hosts it sends no special headers, not even wasm's own type, and has 404.html stand in
 * for what is missing.
 *
 * @param {string} folder
 * @param {{port?: number, base?: string}} options Any free port by default; the path of the site.
 */
export async function serve(folder, { port = 0, base = '/' } = {}) {
  const server = createServer(async (request, response) => {
    try {
      const name = fileName(request.url ?? '/', base);
      const bytes = await readFile(join(folder, name));
      const type = contentTypes[extname(name)] ?? 'application/octet-stream';
      response.writeHead(200, { 'Content-Type': type, 'Cache-Control': 'no-cache' }).end(bytes);
    } catch {
      const page = await readFile(join(folder, '404.html')).catch(() => 'Not found\n');
      response.writeHead(404, { 'Content-Type': contentTypes['.html'] }).end(page);
    }
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${address.port}${base}`,
    folder,
    async close() {
      if (!server.listening) return;
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
