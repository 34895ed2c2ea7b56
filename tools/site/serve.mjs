// Serves a folder on PORT, or on the first free port from 8000, until interrupted.
//
//   node tools/site/serve.mjs FOLDER
import { serve } from './server.mjs';

/** @param {string} message @returns {never} */
function fail(message) {
  console.error(message);
  process.exit(1);
}

/** @param {string} folder @param {string | undefined} wanted */
async function serveOnFreePort(folder, wanted) {
  if (wanted && !(/^\d+$/.test(wanted) && Number(wanted) <= 65535)) {
    fail(`PORT must be a number up to 65535, not "${wanted}".`);
  }
  for (let port = Number(wanted || 8000); ; port++) {
    try {
      return await serve(folder, { port });
    } catch (error) {
      const { code, message } = /** @type {NodeJS.ErrnoException} */ (error);
      if (code !== 'EADDRINUSE') fail(`Cannot serve on port ${port}: ${message}`);
      if (wanted) fail(`Port ${port} is in use. Set PORT to another, or leave it unset.`);
    }
  }
}

const { url } = await serveOnFreePort(process.argv[2], process.env.PORT);
console.log(`Game of Chance is at ${url} (Ctrl+C stops it)`);
