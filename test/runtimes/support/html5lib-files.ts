import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readCases } from '../../support/html5lib-tokenizer.js';

/** The tokenizer cases in a checkout of html5lib-tests. */
export function readTokenizerSuite(checkout) {
  const folder = join(checkout, 'tokenizer');
  return readdirSync(folder)
    .filter((name) => name.endsWith('.test'))
    .flatMap((name) => readCases(JSON.parse(readFileSync(join(folder, name), 'utf8'))));
}
