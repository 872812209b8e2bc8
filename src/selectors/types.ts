// What the one selector matcher asks of those who use it.
//
// A selector compiles to a `Test` of one element. All that it needs to know of other elements is in
// two kinds of question, which the `Subject` answers as suits it:
//
// - A `Step`: "does the parent, an ancestor, an earlier sibling... pass this other test?"
//   `ul > li a` is the test "is `a`, and step 1", where step 1 is "an ancestor is `li`, and step 0"
//   and step 0 is "the parent is `ul`".
// - A `Counter`: "which is it among those of its siblings that count?"
//
// A page walks its tree when it is asked, and remembers the answers. A stream knows only its open
// elements, so at each start tag it runs the `test` of every step and counter on the new element, and
// keeps the results for the descendants and later siblings. Any order will do for the steps, since a
// step is always about another element. The counters come before them, in their order.

import type { Name } from '../../assembly/names.js';
import type { Namespace } from '../../assembly/terms.js';
import type { Clue } from '../kernel/jobs.js';

/** `element` is any integer by which the subject knows an element. No test keeps it. */
export type Test = (subject: Subject, element: number) => boolean;

export const enum Relation {
  Parent,
  Ancestor,
  PreviousSibling,
  EarlierSibling,
  // From here on a start tag cannot decide them. These four come from `:has`.
  Child,
  Descendant,
  NextSibling,
  LaterSibling,
  /** From `:contains`. Such a step has a phrase to find, and its test is never run. */
  Text,
}

export interface Phrase {
  readonly text: string;
  readonly ignoresCase: boolean;
}

export interface Step {
  /** Its place in `Selector.steps`. */
  readonly index: number;
  readonly relation: Relation;
  readonly test: Test;
  /** An element that passes meets one of these. */
  readonly clues: readonly Clue[];
  /** If not, its answers are the same whatever element is queried. */
  readonly usesScope: boolean;
  readonly phrase: Phrase | undefined;
}

export interface Counter {
  /** Its place in `Selector.counters`. */
  readonly index: number;
  /** A start tag cannot decide such a counter. */
  readonly isFromEnd: boolean;
  /** Only siblings of the element's own name and namespace count. */
  readonly isOfType: boolean;
  /** Only siblings that pass it count. The position of one that fails is never asked for. */
  readonly test: Test | undefined;
  readonly usesScope: boolean;
}

export const enum State {
  /** Its parent is the document. */
  Root,
  /** The element that was queried, or else the root. */
  Scope,
  // A start tag cannot decide these.
  Empty,
  Checked,
}

/** The name of an element or an attribute in a selector. */
export interface SelectorName {
  /** In lower case. HTML ignores the case of names, for SVG too, as Chromium does. */
  readonly text: string;
  /** The number of `text`, which may be `Name.Unknown`. */
  readonly name: Name;
  /** What XHTML compares with. */
  readonly written: string;
  /** Only in XHTML: it stands for an attribute with this name after any prefix. */
  readonly isPrefixed: boolean;
}

/** As `shortest`, where only the presence of an attribute matters. */
export const NO_VALUE_NEEDED = 2 ** 30 - 1;

export interface Subject {
  /** Classes and IDs then ignore case. */
  readonly isQuirks: boolean;
  readonly isXhtml: boolean;
  /** Names are taken with their prefixes, so that `[xlink\:href]` matches. The DOM does not do so. */
  readonly keepsPrefixes: boolean;
  /** The known name in any namespace, or `Name.Unknown`. */
  name(element: number): Name;
  namespace(element: number): Namespace;
  /**
   * Whether the element's local name is spelled so. Asked only where the numbers cannot tell: for
   * `Name.Unknown`, and in XHTML.
   */
  isSpelled(element: number, name: SelectorName): boolean;
  /**
   * The decoded value of the attribute with this name in the source, such as `xlink:href`. To save
   * making a string, it may give '' for a value of fewer than `shortest` units.
   */
  attribute(element: number, name: SelectorName, shortest: number): string | undefined;
  /** Whether some element in the step's relation to this one passes the step's test. */
  isRelated(element: number, step: Step): boolean;
  /** From zero: how many siblings that count come before it, or after it for `isFromEnd`. */
  position(element: number, counter: Counter): number;
  hasState(element: number, state: State): boolean;
  /** What `<meta http-equiv=content-language>` says, or ''. */
  defaultLanguage(): string;
}

export interface Key {
  readonly kind: 'type' | 'id' | 'class';
  readonly value: string;
}

/** It holds nothing of any document, so all may share it. */
export interface Selector {
  readonly source: string;
  readonly test: Test;
  readonly steps: readonly Step[];
  readonly counters: readonly Counter[];
  /** An element that matches meets one of these, except in XHTML: there `title` matches `dc:title`. */
  readonly clues: readonly Clue[];
  /** An ID, class or name that every match has, in some case. */
  readonly key: Key | undefined;
  /** The first part that a start tag cannot decide, such as ':last-child'. */
  readonly undecidablePart: string | undefined;
  readonly usesScope: boolean;
}
