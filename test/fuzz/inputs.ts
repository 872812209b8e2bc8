// The fuzzer's inputs: mutated real pages, tag soup and random bytes, all from one seed.

import * as fc from 'fast-check';
import { realPages } from '../support/outside-data.js';
import {
  brokenBytes,
  foreignSoup,
  htmlSoup,
  linkSoup,
  nestedSoup,
  soup,
  treeSoup,
} from '../support/soup.js';

const pages = realPages().map(({ bytes }) => bytes);
const soupBytes = fc
  .oneof(soup, htmlSoup, foreignSoup, treeSoup, linkSoup, nestedSoup)
  .map((html) => Buffer.from(html));

const edit = fc.record({
  place: fc.nat(),
  removed: fc.oneof(fc.nat(3), fc.nat(200)),
  inserted: fc.oneof(
    fc.uint8Array({ maxLength: 3 }),
    soupBytes.map((bytes) => bytes.subarray(0, 40)),
  ),
  // Now and then a token outgrows what the kernel keeps of it, or a whole window.
  copies: fc.constantFrom(1, 1, 1, 1, 1, 1, 1, 1, 50, 700),
});

const mutatedPage = fc
  .tuple(fc.nat(), fc.nat(), fc.constantFrom(300, 3000, 40_000), fc.array(edit, { maxLength: 8 }))
  .map(([choice, place, length, edits]) => {
    const page = pages[choice % pages.length];
    const start = place % page.length;
    return edits.reduce(
      (bytes, { place: where, removed, inserted, copies }) => {
        const at = where % (bytes.length + 1);
        return Buffer.concat([
          bytes.subarray(0, at),
          ...Array(copies).fill(inserted),
          bytes.subarray(at + removed),
        ]);
      },
      page.subarray(start, start + length),
    );
  });

const randomBytes = fc
  .uint8Array({ maxLength: 300, size: 'max' })
  .map((bytes) => Buffer.from(bytes));

const trial = fc.record({
  bytes: fc.oneof(mutatedPage, soupBytes, soupBytes, brokenBytes, randomBytes),
  sizes: fc.array(fc.oneof(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 20_000 })), {
    minLength: 1,
  }),
  scripting: fc.boolean(),
});

export function sampleTrials(seed, count) {
  return fc.sample(trial, { seed, numRuns: count, unbiased: true });
}
