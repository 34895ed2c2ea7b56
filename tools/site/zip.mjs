// Packs a folder's files into a zip, ready to upload.
//
//   node tools/site/zip.mjs FOLDER ZIP
import { zipSync } from 'fflate';
import { writeFileSync } from 'node:fs';
import { readFolder } from './files.mjs';

const [folder, zip] = process.argv.slice(2);
writeFileSync(zip, zipSync(Object.fromEntries(readFolder(folder)), { level: 9 }));
