// What a user would write in place of `taglex links <folder>`, less the lines and columns.

import { readdirSync, readFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { peerInput } from '../jobs.js';
import { findLinks } from './htmlparser2.js';

const [folder, encoding] = process.argv.slice(2);
peerInput.decoder = new TextDecoder(encoding);
for (const name of readdirSync(folder)) {
  const source = join(folder, name);
  const links = findLinks(readFileSync(source));
  writeSync(1, links.map((link) => `${JSON.stringify({ source, ...link })}\n`).join(''));
}
