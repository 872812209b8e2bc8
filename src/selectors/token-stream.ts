// A selector's CSS tokens, less its comments.

import { type CSSToken, TokenType, tokenize } from '@csstools/css-tokenizer';
import { quote, type TaglexError } from '../errors.js';
import { invalidSelector } from './limits.js';

export class TokenStream {
  private readonly source: string;
  private readonly tokens: CSSToken[];
  private at = 0;

  constructor(source: string) {
    this.source = source;
    this.tokens = tokenize({ css: source }).filter(([type]) => type !== TokenType.Comment);
  }

  /** Past the end it is `TokenType.EOF`. */
  peek(ahead = 0): CSSToken {
    return this.tokens[Math.min(this.at + ahead, this.tokens.length - 1)];
  }

  next(): CSSToken {
    const token = this.peek();
    this.at++;
    return token;
  }

  is(type: TokenType, ahead = 0): boolean {
    return this.peek(ahead)[0] === type;
  }

  /** The character of a delimiter, and '' for any other token. */
  delimiter(ahead = 0): string {
    return this.is(TokenType.Delim, ahead) ? this.peek(ahead)[1] : '';
  }

  take(type: TokenType): boolean {
    if (!this.is(type)) return false;
    this.at++;
    return true;
  }

  takeDelimiter(character: string): boolean {
    return this.delimiter() === character && this.take(TokenType.Delim);
  }

  /** Whether there was any. */
  skipWhitespace(): boolean {
    const start = this.at;
    while (this.is(TokenType.Whitespace)) this.at++;
    return this.at > start;
  }

  identifier(expected: string): string {
    const token = this.peek();
    if (token[0] !== TokenType.Ident) throw this.unexpected(expected);
    this.at++;
    return token[4].value;
  }

  /** Takes all that comes before a token of this type or the end, and gives it as it is written. */
  sourceUpTo(type: TokenType): string {
    const start = this.tokens[this.at - 1][3] + 1;
    while (!this.is(type) && !this.is(TokenType.EOF)) this.at++;
    return this.source.slice(start, this.is(type) ? this.peek()[2] : undefined);
  }

  /** In CSS, the end of the input closes whatever is open. */
  close(type: TokenType, character: string): void {
    this.skipWhitespace();
    if (!this.take(type) && !this.is(TokenType.EOF)) throw this.unexpected(`"${character}"`);
  }

  unexpected(expected: string): TaglexError {
    const [type, text, start] = this.peek();
    const found = type === TokenType.EOF ? 'its end' : `${quote(text)} at offset ${start}`;
    return this.refuse(`expected ${expected}, but found ${found}`);
  }

  refuse(reason: string): TaglexError {
    return invalidSelector(this.source, reason);
  }
}
