import { resolveOptions } from '../input/options.js';
import { Reader } from '../input/reader.js';
import type { Input, Options } from '../input/types.js';
import type { Batch } from '../kernel/batch.js';
import { Stride } from '../kernel/records.js';
import { readToken } from './read.js';
import type { Token } from './types.js';

/** Well below what any engine's stack takes. */
const MAX_ARGUMENTS = 10_000;

/** All the tokens of a document. It throws only past a limit, however broken the markup is. */
export function tokenize(input: Input, options?: Options): Token[] {
  const reader = Reader.ofWhole(input, resolveOptions(options));
  const batches: Token[][] = [];
  const { batch } = reader;
  let items = 0;
  try {
    while (reader.advance()) {
      batch.annotate();
      items += batch.length / Stride.Record + batch.fieldCount;
      reader.budget.check(items, 'tokens and attributes');
      batches.push(readBatch(batch));
    }
  } finally {
    reader.release();
  }
  return batches.length === 1 ? batches[0] : join(batches);
}

export function readBatch(batch: Batch): Token[] {
  batch.annotate();
  const count = batch.length / Stride.Record;
  const tokens = new Array<Token>(count);
  for (let index = 0; index < count; index++) {
    tokens[index] = readToken(batch, index * Stride.Record);
  }
  return tokens;
}

/** `concat` copies whole blocks, where `flat` and `push` go token by token. */
function join(batches: Token[][]): Token[] {
  let all: Token[] = [];
  for (let start = 0; start < batches.length; start += MAX_ARGUMENTS) {
    all = all.concat(...batches.slice(start, start + MAX_ARGUMENTS));
  }
  return all;
}
