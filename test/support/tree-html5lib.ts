// Reads the html5lib tree-construction suite.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, parseFragment } from 'taglex/tree';

const EMPTY_DOCUMENT = '| <html>\n|   <head>\n|   <body>';

/** The trees that processing instructions changed, by the case's input. */
const SUPERSEDED = new Map([
  ['<?', EMPTY_DOCUMENT],
  ['<?COMMENT?>', `| <?COMMENT >\n${EMPTY_DOCUMENT}`],
  ['<?COM--MENT?>', `| <?COM--MENT >\n${EMPTY_DOCUMENT}`],
  [
    '<?import namespace="foo" implementation="#bar">',
    `| <?import namespace="foo" implementation="#bar">\n${EMPTY_DOCUMENT}`,
  ],
]);

function readCase(source) {
  const html = source.slice(0, Math.max(source.search(/(?:^|\n)#errors\n/), 0));
  const context = /\n#document-fragment\n(.*)/.exec(source)?.[1];
  const named = /\n#script-(on|off)\n/.exec(source)?.[1];
  const tree = source.split('\n#document\n')[1].replace(/\n+$/, '');
  return {
    html,
    expected: SUPERSEDED.get(html) ?? tree,
    isSuperseded: SUPERSEDED.has(html),
    runs: (named ? [named === 'on'] : [false, true]).map((scripting) => ({ context, scripting })),
  };
}

export function readTreeCases(suite) {
  const folder = join(suite, 'tree-construction');
  return readdirSync(folder)
    .filter((name) => name.endsWith('.dat'))
    .flatMap((name) =>
      readFileSync(join(folder, name), 'utf8')
        .split(/(?:^|\n)#data\n/)
        .slice(1),
    )
    .map(readCase);
}

export function parseEither(input, options) {
  return (options?.context === undefined ? parse : parseFragment)(input, options);
}
