// Prints the tokens and the links of sample.html.

import { readFileSync } from 'node:fs';
import { extractLinks, serializeToken, tokenize } from 'taglex';

const page = readFileSync(new URL('sample.html', import.meta.url));

for (const token of tokenize(page)) {
  console.log(token.type.padEnd(15), JSON.stringify(serializeToken(token)));
}
console.table(extractLinks(page, { baseUrl: 'https://example.com/harbour/' }), [
  'url',
  'text',
  'label',
]);
