// The rules can stop between any two bytes, and another document can take the kernel meanwhile.

import { tokenize } from 'taglex';
import { expect, test } from 'vitest';
import { resolveOptions } from '../../dist/src/input/options.js';
import { Reader } from '../../dist/src/input/reader.js';
import { nodesJob } from '../../dist/src/kernel/jobs.js';
import { TreeBuilder } from '../../dist/src/structure/build.js';
import { parse } from '../../dist/src/tree/index.js';
import { NodeMaker } from '../../dist/src/tree/node-maker.js';
import { cut, tokenizeChunks } from '../support/chunks.js';
import { outsidePath } from '../support/outside-data.js';
import { dump } from '../support/tree-dump.js';
import { parseEither, readTreeCases } from '../support/tree-html5lib.js';
import { TREE_CASES } from './cases/index.js';

function parseByteByByte(html, options) {
  const settings = resolveOptions({ ...options, encoding: 'utf-8' });
  const reader = new Reader(settings, nodesJob('whole'));
  const builder = new TreeBuilder(reader);
  for (const [index, byte] of cut(Buffer.from(html), [1]).entries()) {
    reader.write(byte);
    builder.drain();
    if (index % 7 === 0) parse('<table><b id=1><svg><x-y>');
  }
  reader.close();
  builder.drain();
  return new NodeMaker(builder.finish(), settings, reader.budget, false).makeDocument();
}

const suite = outsidePath('TAGLEX_HTML5LIB');
const outsideCases = (suite ? readTreeCases(suite) : []).flatMap(({ html, runs }) =>
  runs.map((options) => ({ html, options })),
);

test.for([
  ['our own cases', TREE_CASES],
  ["html5lib's cases", outsideCases],
])('%s give the same tree and the same tokens byte by byte', ([, cases], { skip }) => {
  skip(cases.length === 0);
  for (const { html, options } of cases) {
    expect(dump(parseByteByByte(html, options)), html).toBe(dump(parseEither(html, options)));
    expect(tokenizeChunks(cut(html, [1]), options), html).toEqual(tokenize(html, options));
  }
});

test.each([
  ['a name', (long) => `<x${long}é><p></p><x${long}è></X${long}É></X${long}é>a`],
  ['a hidden input', (long) => `<table><input ${'a '.repeat(9000)} b="${long}" type=hidden><tr>`],
  [
    'alike attributes',
    (long) => `<p>${`<b c="${long}">`.repeat(3)}<b c="&#x6e;${long.slice(1)}"><p>a`,
  ],
  ['whitespace', (long) => `<head>${long.replaceAll('n', '&#32;')}a<pre>\n${long}</pre>`],
  ['a doctype', (long) => `<!doctype html public "-//W3C//DTD HTML 3.2//${long}"><p><table>`],
])('the rules see %s that outgrows the window as they see a short one', (_, make) => {
  const long = 'n'.repeat(40_000);
  const shortened = (html) =>
    dump(parseEither(Buffer.from(html)))
      .replaceAll(long, 'n')
      .replaceAll(' '.repeat(long.length), ' ');
  expect(shortened(make(long))).toBe(shortened(make('n')));
});
