// The grammar of Selectors Level 4, on CSS's own tokens. A parser that works on characters cannot
// tell `#1a`, which browsers refuse, from `#\31 a`, which their tools write.
//
// One departure: a browser drops what it cannot read inside `:is` and `:where`. Here that is an error,
// since it may be a selector that the browser supports and this does not.

import { type CSSToken, HashType, TokenType } from '@csstools/css-tokenizer';
import { parse as parseFormula } from 'nth-check';
import { quote } from '../errors.js';
import { decodeName } from '../text/names.js';
import { invalidSelector, MAX_LENGTH, MAX_NESTING } from './limits.js';
import {
  type Combinator,
  type Complex,
  KEYWORDS,
  type NthSyntax,
  type Operator,
  type Prefix,
  type Simple,
} from './syntax.js';
import { TokenStream } from './token-stream.js';
import { Relation } from './types.js';

const COMBINATORS = new Map<string, Combinator>([
  ['>', Relation.Parent],
  ['+', Relation.PreviousSibling],
  ['~', Relation.EarlierSibling],
]);

const LIST_ENDS = [TokenType.Comma, TokenType.CloseParen, TokenType.EOF];
const PLACE = /^(first|last|only)-(?:child|(of-type))$/;
const NTH = /^nth-(last-)?(?:child|(of-type))$/;
const FORMULA_WORD = /^(?:-?n(?:-\d*)?|odd|even)$/;
const NEEDS_QUOTES = /["'()\\]/;
const NOTHING: Simple = { kind: 'is', list: [] };

export function parseSelector(source: string): Complex[] {
  if (source.length > MAX_LENGTH) {
    throw invalidSelector(source, `it has more than ${MAX_LENGTH} characters`);
  }
  const tokens = new TokenStream(source);
  const list = new Parser(tokens).list(false);
  if (!tokens.is(TokenType.EOF)) throw tokens.unexpected('its end');
  return list;
}

class Parser {
  private readonly tokens: TokenStream;
  /** The names of the functions that are open. */
  private readonly open: string[] = [];

  constructor(tokens: TokenStream) {
    this.tokens = tokens;
  }

  list(isRelative: boolean): Complex[] {
    const list = [this.complex(isRelative)];
    while (this.tokens.take(TokenType.Comma)) list.push(this.complex(isRelative));
    return list;
  }

  private complex(isRelative: boolean): Complex {
    const { tokens } = this;
    const compounds: Complex = [];
    tokens.skipWhitespace();
    let combinator = isRelative ? this.combinator() : undefined;
    for (;;) {
      compounds.push({ combinator: combinator ?? Relation.Ancestor, simples: this.compound() });
      const hasSpace = tokens.skipWhitespace();
      if (LIST_ENDS.includes(tokens.peek()[0])) return compounds;
      combinator = this.combinator();
      if (combinator === undefined && !hasSpace) throw tokens.unexpected('a combinator');
    }
  }

  private combinator(): Combinator | undefined {
    const { tokens } = this;
    const combinator = COMBINATORS.get(tokens.delimiter());
    if (combinator === undefined) return undefined;
    tokens.next();
    tokens.skipWhitespace();
    return combinator;
  }

  private compound(): Simple[] {
    const type = this.type();
    const simples = type ?? [];
    for (let more = this.subclass(); more !== undefined; more = this.subclass())
      simples.push(...more);
    if (type === undefined && simples.length === 0) throw this.tokens.unexpected('a selector');
    return simples;
  }

  private type(): Simple[] | undefined {
    const { tokens } = this;
    const prefix = this.prefix();
    // Every element of a page has a namespace.
    const simples = prefix === '' ? [NOTHING] : [];
    if (tokens.takeDelimiter('*')) return simples;
    if (prefix === undefined && !tokens.is(TokenType.Ident)) return undefined;
    return [...simples, { kind: 'type', value: tokens.identifier('a tag name') }];
  }

  private prefix(): Prefix {
    const { tokens } = this;
    if (tokens.takeDelimiter('|')) return '';
    if (tokens.delimiter(1) !== '|' || tokens.delimiter(2) === '=') return undefined;
    if (tokens.is(TokenType.Ident)) {
      throw tokens.refuse(`the namespace prefix ${quote(`${tokens.peek()[1]}|`)} is not declared`);
    }
    return tokens.takeDelimiter('*') && tokens.takeDelimiter('|') ? '*' : undefined;
  }

  private subclass(): Simple[] | undefined {
    const { tokens } = this;
    const token = tokens.peek();
    if (token[0] === TokenType.Hash) {
      if (token[4].type !== HashType.ID) throw tokens.unexpected('an ID with no digit in front');
      tokens.next();
      return [{ kind: 'id', value: token[4].value }];
    }
    if (tokens.takeDelimiter('.')) return [{ kind: 'class', value: tokens.identifier('a class') }];
    if (tokens.takeDelimiter('&')) return [{ kind: 'keyword', keyword: 'scope' }];
    if (tokens.take(TokenType.OpenSquare)) return [this.attribute()];
    return tokens.take(TokenType.Colon) ? this.pseudoClass() : undefined;
  }

  private attribute(): Simple {
    const { tokens } = this;
    tokens.skipWhitespace();
    const prefix = this.prefix();
    const name = tokens.identifier('the name of an attribute');
    tokens.skipWhitespace();
    const operator = this.operator();
    const value = operator === undefined ? '' : this.value();
    const flag = operator === undefined ? undefined : this.flag();
    tokens.close(TokenType.CloseSquare, ']');
    return { kind: 'attribute', prefix, name, operator, value, flag };
  }

  private operator(): Operator | undefined {
    const { tokens } = this;
    if (tokens.takeDelimiter('=')) return '=';
    if (tokens.delimiter(1) !== '=' || !/[~|^$*]/.test(tokens.delimiter())) return undefined;
    return (tokens.next()[1] + tokens.next()[1]) as Operator;
  }

  private value(): string {
    const { tokens } = this;
    tokens.skipWhitespace();
    const token = tokens.peek();
    if (token[0] !== TokenType.String) return tokens.identifier('a word or a value in quotes');
    tokens.next();
    return token[4].value;
  }

  private flag(): 'i' | 's' | undefined {
    const { tokens } = this;
    tokens.skipWhitespace();
    const flag = wordOf(tokens.peek());
    if (flag !== 'i' && flag !== 's') return undefined;
    tokens.next();
    return flag;
  }

  private pseudoClass(): Simple[] {
    const { tokens } = this;
    if (tokens.take(TokenType.Colon)) throw this.unsupported(`::${tokens.peek()[1]}`);
    const token = tokens.peek();
    if (token[0] === TokenType.Function) {
      tokens.next();
      return [this.call(decodeName(token[4].value))];
    }
    const name = decodeName(tokens.identifier('a pseudo-class'));
    const keyword = KEYWORDS.find((known) => known === name);
    if (keyword !== undefined) return [{ kind: 'keyword', keyword }];
    const [, place, ofType] = PLACE.exec(name) ?? [];
    if (place === undefined) throw this.unsupported(`:${name}`);
    return (place === 'only' ? [false, true] : [place === 'last']).map((isFromEnd) => ({
      kind: 'nth',
      part: `:${name}`,
      isFromEnd,
      isOfType: ofType !== undefined,
      formula: [0, 1],
      of: undefined,
    }));
  }

  private call(name: string): Simple {
    const { tokens, open } = this;
    if (name === 'has' && open.includes('has')) throw tokens.refuse('":has()" cannot be nested');
    if (open.push(name) > MAX_NESTING) {
      throw tokens.refuse(`${quote(`:${name}()`)} is nested more than ${MAX_NESTING} deep`);
    }
    tokens.skipWhitespace();
    const simple = this.argumentOf(name);
    tokens.close(TokenType.CloseParen, ')');
    open.pop();
    return simple;
  }

  private argumentOf(name: string): Simple {
    const { tokens } = this;
    if (name === 'is' || name === 'where')
      return tokens.is(TokenType.CloseParen) ? NOTHING : { kind: 'is', list: this.list(false) };
    if (name === 'not' || name === 'has') return { kind: name, list: this.list(name === 'has') };
    if (name === 'lang') return { kind: 'lang', value: tokens.identifier('a language, unquoted') };
    if (name === 'contains' || name === 'icontains') {
      const part = `:${name}()`;
      const phrase = { text: this.phrase(part), ignoresCase: name === 'icontains' };
      return { kind: 'contains', part, phrase };
    }
    const nth = NTH.exec(name);
    if (nth === null) throw this.unsupported(`:${name}()`);
    return this.nth(`:${name}()`, nth[1] !== undefined, nth[2] !== undefined);
  }

  /** Plain words need no quotes, as in cheerio: `:contains(Price: 3 €)`. */
  private phrase(part: string): string {
    const { tokens } = this;
    if (tokens.is(TokenType.String)) return this.value();
    const text = tokens.sourceUpTo(TokenType.CloseParen).trim();
    if (text !== '' && !NEEDS_QUOTES.test(text)) return text;
    throw tokens.refuse(`${quote(part)} takes plain words, or any text in quotes`);
  }

  private nth(part: string, isFromEnd: boolean, isOfType: boolean): NthSyntax {
    const { tokens } = this;
    const formula = this.formula(part);
    const hasList = !isOfType && tokens.take(TokenType.Ident);
    const of = hasList ? this.list(false) : undefined;
    return { kind: 'nth', part, isFromEnd, isOfType, formula, of };
  }

  private formula(part: string): [number, number] {
    const { tokens } = this;
    let text = '';
    while (!LIST_ENDS.includes(tokens.peek()[0]) && wordOf(tokens.peek()) !== 'of') {
      const token = tokens.next();
      // A word may have escapes, but they make no number of it.
      text += FORMULA_WORD.exec(wordOf(token) ?? '')?.[0] ?? token[1];
    }
    try {
      return parseFormula(text);
    } catch {
      throw tokens.refuse(`${quote(part)} takes a formula such as 2n+1, not ${quote(text)}`);
    }
  }

  private unsupported(part: string): Error {
    return this.tokens.refuse(`${quote(part)} is not supported`);
  }
}

/** An identifier, in lower case. */
function wordOf(token: CSSToken): string | undefined {
  return token[0] === TokenType.Ident ? decodeName(token[4].value) : undefined;
}
