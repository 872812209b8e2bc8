import { TokenWord } from '../../assembly/layout.js';
import { resolveOptions } from '../input/options.js';
import { Reader } from '../input/reader.js';
import type { Input, Options } from '../input/types.js';
import type { Scanner } from '../kernel/scanner.js';
import { readToken } from './read.js';
import type { Token } from './types.js';

/** All the tokens of a document. No markup makes it throw, however broken. */
export function tokenize(input: Input, options?: Options): Token[] {
  const reader = Reader.ofWhole(input, resolveOptions(options));
  const tokens: Token[] = [];
  while (reader.advance()) appendBatch(reader.scanner, tokens);
  return tokens;
}

export function appendBatch(scanner: Scanner, tokens: Token[]): void {
  scanner.annotate();
  const { length } = scanner;
  for (let at = 0; at < length; at += TokenWord.Count) tokens.push(readToken(scanner, at));
}
