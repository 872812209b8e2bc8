import { readdirSync, readFileSync } from 'node:fs';

const root = new URL('../../', import.meta.url);
const files = ['README.md', ...readdirSync(new URL('docs', root)).map((name) => `docs/${name}`)];

/** Each JavaScript block of the README and the docs. */
export const docsExamples = files
  .filter((file) => file.endsWith('.md'))
  .flatMap((file) =>
    Array.from(
      readFileSync(new URL(file, root), 'utf8').matchAll(/^```js\n(.*?)^```/gms),
      ([, code], index) => ({ file, number: index + 1, code }),
    ),
  );
