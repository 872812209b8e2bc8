// Times hostile inputs at two sizes. Linear work takes about ten times as long on the larger.
// Usage: node dist-bench/bench/scaling.js [repeats in the smaller]

import { extractLinks, extractLinksFromStream, rewriteUrls, Tokenizer, tokenize } from 'taglex';
import { parse } from 'taglex/tree';
import { tableHead, tableRow } from './report.js';
import { cut, streamOf } from './work/input.js';

const numbered = (count: number, piece: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => piece(index)).join('');

const CASES: Record<string, (count: number) => string> = {
  'one comment': (count) => `<!--${'a - b > c '.repeat(count)}-->`,
  'one script': (count) => `<script><!--${'a</b> <c> '.repeat(count)}</script>`,
  'one text': (count) => `<a href>${'some  text'.repeat(count)}`,
  'one attribute value': (count) => `<a href="${'/some/path'.repeat(count)}">`,
  'distinct attributes': (count) => `<a href ${numbered(count, (index) => `k${index}=v `)}>`,
  'one long srcset': (count) => `<img srcset="${'a&amp;b 1x,'.repeat(count)}">`,
  'nested SVG, unmatched end tags': (count) => `<svg>${'<g>'.repeat(count)}${'</x>'.repeat(count)}`,
  'run of <': (count) => '<'.repeat(10 * count),
  'run of &': (count) => '&'.repeat(10 * count),
  'run of <!--': (count) => '<!--'.repeat(10 * count),
  'unclosed anchors': (count) => '<a href=x>text'.repeat(count),
  'deep nesting': (count) => `${'<div>'.repeat(count)}${'</p><li></x>'.repeat(count)}`,
  'open formatting elements': (count) =>
    `${numbered(count, (index) => `<b id=${index}>`)}x${'</i>'.repeat(count)}`,
  'options of a select': (count) => `<select size=${'1'.repeat(count)}>${'<option>'.repeat(count)}`,
  'foster-parented text': (count) => `<table>${'text<br><tr>'.repeat(count)}`,
};

const TINY_CHUNK = 64;

type Job = (bytes: Uint8Array) => unknown;

const JOBS: Record<string, Job> = {
  tokens: tokenize,
  'in chunks'(bytes) {
    const tokenizer = Tokenizer.incremental();
    for (const chunk of cut(bytes, TINY_CHUNK)) {
      tokenizer.write(chunk);
      while (tokenizer.next()) tokenizer.token();
    }
    tokenizer.close();
    while (tokenizer.next()) tokenizer.token();
  },
  links: extractLinks,
  'links in chunks': (bytes) => extractLinksFromStream(streamOf(cut(bytes, TINY_CHUNK))),
  rewrite: (bytes) => rewriteUrls(bytes, ({ value }) => `/${value}`),
  tree: parse,
};

async function bestTime(job: Job, bytes: Uint8Array): Promise<number> {
  let best = Number.POSITIVE_INFINITY;
  for (let run = 0; run < 3; run++) {
    const start = performance.now();
    await job(bytes);
    best = Math.min(best, performance.now() - start);
  }
  return best;
}

const smallCount = Number(process.argv[2] ?? 100_000);
console.log('Time for ten times the input, as a multiple (and in ms).\n');
console.log(tableHead(['Input', ...Object.keys(JOBS)]));
for (const [name, make] of Object.entries(CASES)) {
  const [small, large] = [smallCount, 10 * smallCount].map((count) => Buffer.from(make(count)));
  const cells = [];
  for (const job of Object.values(JOBS)) {
    const largeTime = await bestTime(job, large);
    cells.push(
      `${(largeTime / (await bestTime(job, small))).toFixed(0)} (${largeTime.toFixed(1)})`,
    );
  }
  console.log(tableRow([name, ...cells]));
}
