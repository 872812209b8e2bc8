import { expect, test } from 'vitest';
import { LARGE, underHeapCap } from '../support/heap-cap.js';

const SIZE = 2e7;
const many = (piece) => `${JSON.stringify(piece)}.repeat(${Math.floor(SIZE / piece.length)})`;
const JSON_LD = "'<script type=application/ld+json>'";

test.each([
  [`extractText(${many('a\n')}).length`, SIZE - 1],
  [`extractText('<p style="display:none' + ${many(';')} + '">a')`, ''],
  [`extractMarkdown(${many('*')}).length`, 2 * SIZE],
  [`extractMarkdown('<pre>' + ${many('a\n')}).length`, SIZE + 7],
  [`extractMarkdown('<a href="' + ${many('(')} + '">a').length`, 2 * SIZE + 5],
  [`extractMetadata(${JSON_LD} + '"' + ${many('\n')} + '"').jsonLd[0].length`, SIZE],
  [`extractMetadata(${JSON_LD} + '[' + ${many('{},')})`, { refused: 'too-many-items' }],
  [`extractMetadata('<link href rel="' + ${many('a ')} + '">')`, { refused: 'too-many-items' }],
])('%s fits a small heap', LARGE, async (expression, expected) => {
  expect(await underHeapCap(expression, { from: 'taglex/content', megabytes: 400 })).toEqual(
    expected,
  );
});
