import { TokenWord } from '../../assembly/layout.js';
import { resolveOptions } from '../input/options.js';
import { Reader } from '../input/reader.js';
import type { Input, Options } from '../input/types.js';
import type { Scanner } from '../kernel/scanner.js';
import { readToken } from './read.js';
import type { Token } from './types.js';

/** Well below what any engine's stack takes. */
const MAX_ARGUMENTS = 10_000;

/** All the tokens of a document. No markup makes it throw, however broken. */
export function tokenize(input: Input, options?: Options): Token[] {
  const reader = Reader.ofWhole(input, resolveOptions(options));
  const batches: Token[][] = [];
  while (reader.advance()) batches.push(readBatch(reader.scanner));
  return batches.length === 1 ? batches[0] : join(batches);
}

export function readBatch(scanner: Scanner): Token[] {
  scanner.annotate();
  const count = scanner.length / TokenWord.Count;
  const tokens = new Array<Token>(count);
  for (let index = 0; index < count; index++) {
    tokens[index] = readToken(scanner, index * TokenWord.Count);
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
