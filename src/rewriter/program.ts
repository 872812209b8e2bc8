// A rewriter's selectors and handlers, and the job that finds their elements.

import { Name } from '../../assembly/names.js';
import { TextMode } from '../../assembly/terms.js';
import { wrongArgument } from '../errors.js';
import { textModeOf } from '../kernel/element-traits.js';
import { type Clue, clueBit, type Job, siftedJob } from '../kernel/jobs.js';
import { NAMES } from '../kernel/names.js';
import { NO_CLUES } from '../selectors/hints.js';
import { compileSelector, invalidSelector } from '../selectors/index.js';
import { type Counter, Relation, type Selector, type Step } from '../selectors/types.js';

export type Handler = (token: never) => unknown;

export const NO_HANDLERS: readonly Handler[] = [];

/** Each list has one handler or none. */
export interface Handlers {
  readonly selector: Selector;
  readonly element: readonly Handler[];
  readonly text: readonly Handler[];
  readonly comments: readonly Handler[];
}

export interface Rule extends Handlers {
  readonly index: number;
  /** The bits of the clues of which a match meets one. */
  readonly clues: number;
  /** Where its cells start in a row of the matcher: one for each step, and then each counter. */
  readonly column: number;
}

/** A step or a counter of a rule, for which the matcher keeps a cell. */
export interface Part {
  readonly rule: Rule;
  readonly column: number;
  readonly clues: number;
  readonly step: Step | undefined;
  readonly counter: Counter | undefined;
}

type DocumentEvent = 'doctype' | 'text' | 'comments' | 'end';
export type DocumentRules = Readonly<Record<DocumentEvent, readonly Handler[]>>;

export const NO_DOCUMENT_RULES: DocumentRules = { doctype: [], text: [], comments: [], end: [] };

// biome-ignore format: a list of names
const ALWAYS_FOLLOWED = [
  Name.Html, Name.Head, Name.Body, Name.Form, Name.Select, Name.Template, Name.Svg, Name.Math,
  Name.Pre, Name.Listing, Name.Noscript, Name.Search,
];
const MAY_DECLARE_ENCODING = [Name.Charset, Name.HttpEquiv].map((attribute) => ({
  tag: Name.Meta,
  attribute,
}));
/** Pages combine clues in few ways. */
const MAX_KNOWN_CLUES = 1024;

/** By name: an edit elsewhere may depend on such an element, so it is followed if it is met. */
export const IS_FOLLOWED: readonly boolean[] = NAMES.map(
  (_, name) => ALWAYS_FOLLOWED.includes(name) || textModeOf(name, true) !== TextMode.Data,
);

function handlerOf(handlers: object, name: string): Handler[] {
  if (Object(handlers) !== handlers) throw wrongArgument('the handlers', 'an object', handlers);
  const handler = (handlers as Record<string, unknown>)[name];
  if (handler === undefined || handler === null) return [];
  if (typeof handler !== 'function')
    throw wrongArgument(`the ${name} handler`, 'a function', handler);
  return [handler.bind(handlers)];
}

export function handlersFor(source: string, handlers: object): Handlers {
  const selector = compileSelector(source);
  if (selector.undecidablePart !== undefined)
    throw invalidSelector(source, `a start tag cannot decide ${selector.undecidablePart}`);
  const [element, text, comments] = ['element', 'text', 'comments'].map((name) =>
    handlerOf(handlers, name),
  );
  return { selector, element, text, comments };
}

export function withDocumentHandlers(earlier: DocumentRules, handlers: object): DocumentRules {
  const document = { ...earlier };
  for (const name of Object.keys(document) as DocumentEvent[])
    document[name] = [...document[name], ...handlerOf(handlers, name)];
  return document;
}

/** The kernel counts all siblings itself. */
export function countsAll({ isOfType, test }: Counter): boolean {
  return !isOfType && test === undefined;
}

/** Its rules never change, so a document that has begun keeps the handlers that it began with. */
export class Program {
  readonly rules: Rule[] = [];
  readonly document: DocumentRules;
  readonly job: Job;
  /** Counters come before steps, which may ask for them. */
  readonly parts: Part[] = [];
  /** The bits of the clues of which an element meets one if the matcher must keep a row for it. */
  readonly cluesOfParts: number;
  readonly width: number;
  readonly looksAtSiblings: boolean;
  /** Once the head has ended, no handler can be called again. */
  readonly endsWithHead: boolean;
  private readonly clues: Clue[] = [];
  private readonly rulesByClues = new Map<number, readonly Rule[]>();

  constructor(all: readonly Handlers[], document: DocumentRules) {
    let column = 0;
    for (const [index, handlers] of all.entries()) {
      const { clues, steps, counters } = handlers.selector;
      const rule = { ...handlers, index, column, clues: this.bitsOf(clues) };
      this.rules.push(rule);
      this.addParts(rule);
      column += steps.length + counters.length;
    }
    this.document = document;
    this.width = column;
    this.looksAtSiblings = this.parts.some(
      ({ step }) => step === undefined || step.relation >= Relation.PreviousSibling,
    );
    this.cluesOfParts = this.parts.reduce((bits, { clues }) => bits | clues, 0);
    this.bitsOf(MAY_DECLARE_ENCODING);
    this.job = siftedJob(this.clues, ALWAYS_FOLLOWED);
    this.endsWithHead =
      document.text.length + document.comments.length + document.end.length === 0 &&
      all.every(({ selector }) => selector.clues.every(({ tag }) => tag === Name.Head));
  }

  /** Those that an element with these clues may match. */
  rulesFor(clues: number): readonly Rule[] {
    let rules = this.rulesByClues.get(clues);
    if (rules !== undefined) return rules;
    rules = this.rules.filter((rule) => (rule.clues & clues) !== 0);
    if (this.rulesByClues.size < MAX_KNOWN_CLUES) this.rulesByClues.set(clues, rules);
    return rules;
  }

  private addParts(rule: Rule): void {
    const { steps, counters } = rule.selector;
    for (const counter of counters.filter((each) => !countsAll(each))) {
      const column = rule.column + steps.length + counter.index;
      this.parts.push({ rule, column, clues: this.bitsOf(NO_CLUES), step: undefined, counter });
    }
    for (const step of steps) {
      // What is known of siblings is kept in their parent's row, so every element needs one.
      const clues = this.bitsOf(step.relation >= Relation.PreviousSibling ? NO_CLUES : step.clues);
      this.parts.push({ rule, column: rule.column + step.index, clues, step, counter: undefined });
    }
  }

  private bitsOf(clues: readonly Clue[]): number {
    let bits = 0;
    for (const clue of clues) {
      const { tag, attribute, text } = clue;
      const known = this.clues.findIndex(
        (other) => other.tag === tag && other.attribute === attribute && other.text === text,
      );
      bits |= clueBit(known < 0 ? this.clues.push(clue) - 1 : known);
      // A browser reads `<image>` as `<img>`.
      if (tag === Name.Image) bits |= this.bitsOf([{ tag: Name.Img }]);
    }
    return bits;
  }
}
