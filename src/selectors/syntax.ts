// A selector as the parser gives it.

import type { Key, Phrase, Relation } from './types.js';

export type Operator = '=' | '~=' | '|=' | '^=' | '$=' | '*=';

/** No prefix, `|name` or `*|name`. A query declares no others. */
export type Prefix = undefined | '' | '*';

export interface AttributeSyntax {
  readonly kind: 'attribute';
  readonly prefix: Prefix;
  readonly name: string;
  readonly operator: Operator | undefined;
  readonly value: string;
  readonly flag: 'i' | 's' | undefined;
}

export interface NthSyntax {
  readonly kind: 'nth';
  /** For messages, as in the other kinds that have it. */
  readonly part: string;
  readonly isFromEnd: boolean;
  readonly isOfType: boolean;
  readonly formula: [a: number, b: number];
  readonly of: Complex[] | undefined;
}

export const KEYWORDS = [
  'root',
  'scope',
  'empty',
  'link',
  'any-link',
  'checked',
  'disabled',
  'enabled',
] as const;

export type Keyword = (typeof KEYWORDS)[number];

export type Simple =
  | Key
  | { readonly kind: 'lang'; readonly value: string }
  | { readonly kind: 'is' | 'not' | 'has'; readonly list: Complex[] }
  | { readonly kind: 'keyword'; readonly keyword: Keyword }
  | { readonly kind: 'contains'; readonly part: string; readonly phrase: Phrase }
  | AttributeSyntax
  | NthSyntax;

export type Combinator =
  Relation.Parent | Relation.Ancestor | Relation.PreviousSibling | Relation.EarlierSibling;

export interface Compound {
  /** What the compound on its left is to it. In the first, it matters only inside `:has`. */
  readonly combinator: Combinator;
  readonly simples: Simple[];
}

export type Complex = Compound[];
