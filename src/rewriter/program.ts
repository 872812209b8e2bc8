// A rewriter's selectors and handlers, and which events they call for.

import { Kind, TextMode, Want } from '../../assembly/layout.js';
import { Name } from '../../assembly/names.js';
import { Trait } from '../../assembly/traits.js';
import { wrongArgument } from '../errors.js';
import { TRAITS, textModeOf } from '../kernel/element-traits.js';
import { createWants, eventsJob, type Job } from '../kernel/jobs.js';
import { createFilter, passTags } from '../kernel/records.js';
import { compileSelector, invalidSelector } from '../selectors/index.js';
import { Relation, type Selector } from '../selectors/types.js';
import { MARKERS } from './element-kinds.js';
import { dropsLineFeed } from './output.js';

/** Any handler may remove its element, and then the tags around it matter. A filter passes over them. */
export const EVERY_EVENT: Job = eventsJob(createWants(Want.Always | Want.End | Want.Forgotten));

export type Handler = (token: never) => unknown;

export interface Rule {
  readonly index: number;
  readonly selector: Selector;
  /** Each list has one handler or none. */
  readonly element: readonly Handler[];
  readonly text: readonly Handler[];
  readonly comments: readonly Handler[];
  readonly hasContentHandlers: boolean;
  readonly looksAtSiblings: boolean;
}

type DocumentEvent = 'doctype' | 'text' | 'comments' | 'end';
type DocumentRules = Readonly<Record<DocumentEvent, readonly Handler[]>>;

export const enum Attention {
  /** To the tags that a selector may match, and those that later edits depend on. */
  Tags,
  TagsAndContent,
  All,
}

const NO_DOCUMENT_RULES: DocumentRules = { doctype: [], text: [], comments: [], end: [] };
const ALWAYS_FOLLOWED = [Name.Unknown, Name.Html, Name.Head, Name.Body, Name.Form, Name.Select];

const FOLLOWED = TRAITS.map((traits, name) =>
  Number(
    (traits & Trait.Formatting) !== 0 ||
      textModeOf(name, true) !== TextMode.Data ||
      dropsLineFeed(name) ||
      ALWAYS_FOLLOWED.includes(name),
  ),
);

/** Whether an edit elsewhere may depend on such an element, so that it is followed unmatched too. */
export function isFollowed(name: Name): boolean {
  return FOLLOWED[name] !== 0;
}

let basicFilters: Uint8Array[] | undefined;

function createBasicFilters(): Uint8Array[] {
  const followsTag = (kind: Kind, name: Name): boolean =>
    kind === Kind.None ||
    kind === Kind.Doctype ||
    (kind >= Kind.StartTag && kind <= Kind.EndTag && (isFollowed(name) || MARKERS.includes(name)));
  const isContent = (kind: Kind): boolean => kind === Kind.Text || kind > Kind.EndTag;
  return [
    createFilter(followsTag),
    createFilter((kind, name) => followsTag(kind, name) || isContent(kind)),
    createFilter(() => true),
  ];
}

function handlerOf(handlers: object, name: string): Handler[] {
  if (Object(handlers) !== handlers) throw wrongArgument('the handlers', 'an object', handlers);
  const handler = (handlers as Record<string, unknown>)[name];
  if (handler === undefined || handler === null) return [];
  if (typeof handler !== 'function')
    throw wrongArgument(`the ${name} handler`, 'a function', handler);
  return [handler.bind(handlers)];
}

/** It never changes, so a document that has begun keeps the handlers that it began with. */
export class Program {
  readonly rules: readonly Rule[];
  readonly document: DocumentRules;
  /** The rules that have handlers for what is inside their elements. */
  readonly contentRules: readonly Rule[];
  readonly needsStructure: boolean;
  /** What `Matcher` learns on one document, and uses on all. */
  readonly stepFailures: Uint8Array[] = [];
  private readonly rulesByName: (readonly Rule[] | undefined)[] = [];
  private readonly filters: (Uint8Array | undefined)[] = [];

  constructor(rules: readonly Rule[] = [], document = NO_DOCUMENT_RULES) {
    this.rules = rules;
    this.document = document;
    this.contentRules = rules.filter((rule) => rule.hasContentHandlers);
    this.needsStructure = rules.some((rule) => rule.selector.needsStructure);
  }

  withRule(source: string, handlers: object): Program {
    const selector = compileSelector(source);
    if (selector.undecidablePart !== undefined) {
      throw invalidSelector(source, `a start tag cannot decide ${selector.undecidablePart}`);
    }
    const [element, text, comments] = ['element', 'text', 'comments'].map((name) =>
      handlerOf(handlers, name),
    );
    const hasContentHandlers = text.length + comments.length > 0;
    const looksAtSiblings =
      selector.counters.length > 0 ||
      selector.steps.some(({ relation }) => relation >= Relation.PreviousSibling);
    const rule = {
      index: this.rules.length,
      selector,
      element,
      text,
      comments,
      hasContentHandlers,
      looksAtSiblings,
    };
    return new Program([...this.rules, rule], this.document);
  }

  withDocumentHandlers(handlers: object): Program {
    const document = { ...this.document };
    for (const name of Object.keys(document) as DocumentEvent[]) {
      document[name] = [...document[name], ...handlerOf(handlers, name)];
    }
    return new Program(this.rules, document);
  }

  /** Those that an element of this name may match. */
  rulesFor(name: Name): readonly Rule[] {
    this.rulesByName[name] ??= this.rules.filter(
      ({ selector }) => selector.names?.includes(name) ?? true,
    );
    return this.rulesByName[name];
  }

  filter(attention: Attention): Uint8Array {
    this.filters[attention] ??= this.createFilter(attention);
    return this.filters[attention];
  }

  private createFilter(attention: Attention): Uint8Array {
    basicFilters ??= createBasicFilters();
    const filter = basicFilters[attention].slice();
    for (const { selector } of this.rules)
      passTags(filter, selector.needsStructure ? undefined : selector.names);
    return filter;
  }
}
