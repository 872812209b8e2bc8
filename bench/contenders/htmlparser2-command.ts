// What a user would write in place of `taglex links <folder>`, less the lines and columns.

import { readdirSync, readFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { Parser } from 'htmlparser2';
import { Linking } from './htmlparser2-handlers.js';

const [folder, encoding] = process.argv.slice(2);
const decoder = new TextDecoder(encoding);
for (const name of readdirSync(folder)) {
  const source = join(folder, name);
  const handler = new Linking();
  new Parser(handler).end(decoder.decode(readFileSync(source)));
  writeSync(1, handler.links.map((link) => `${JSON.stringify({ source, ...link })}\n`).join(''));
}
