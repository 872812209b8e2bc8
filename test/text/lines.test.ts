import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { LineIndex } from '../../dist/src/text/line-index.js';
import { LARGE, underHeapCap } from '../support/heap-cap.js';

function positionIn(text, offset) {
  const isInsidePair = text[offset - 1] === '\r' && text[offset] === '\n';
  const lines = text.slice(0, offset - Number(isInsidePair)).split(/\r\n?|\n/);
  return { line: lines.length, column: lines.at(-1).length + 1 + Number(isInsidePair) };
}

test('lines are counted across pieces and blocks, and asked for in any order', async () => {
  const run = fc.constantFrom(1, 30, 31, 32_765, 32_766, 32_767).map((size) => 'a'.repeat(size));
  const pieces = fc.array(fc.oneof(run, fc.constantFrom('\n', '\r', '\r\n', '\n\r')), {
    maxLength: 20,
  });
  const property = fc.property(pieces, (all) => {
    const text = all.join('');
    const index = new LineIndex();
    const offsets = [0];
    for (const piece of all) {
      index.append(piece);
      offsets.push(offsets.at(-1) + piece.length - 1, offsets.at(-1) + piece.length);
    }
    for (const offset of offsets.toReversed()) {
      expect(index.locate(offset)).toEqual(positionIn(text, offset));
    }
    for (const offset of offsets) {
      index.forgetBefore(offset);
      expect(index.locate(offset)).toEqual(positionIn(text, offset));
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test('120 million lines take little more than their text', LARGE, async () => {
  const expression = String.raw`createLocator('\n'.repeat(120e6))(120e6)`;
  expect(await underHeapCap(expression, { megabytes: 200 })).toEqual({
    line: 120e6 + 1,
    column: 1,
  });
});
