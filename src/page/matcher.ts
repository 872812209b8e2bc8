// A page as the subject of selectors.

import { Name } from '../../assembly/names.js';
import type { Namespace } from '../../assembly/terms.js';
import { lookUpXmlName } from '../kernel/names.js';
import {
  type Counter,
  type Selector,
  type SelectorName,
  State,
  type Step,
  type Subject,
} from '../selectors/types.js';
import { elementsNamed } from '../structure/document-elements.js';
import type { FlatTree } from '../structure/flat-tree.js';
import type { ParsedDocument } from '../structure/tree-handle.js';
import { decodeName } from '../text/names.js';
import { findPrefixed } from './attributes.js';
import { findChecked } from './checked.js';
import { Memories, NO_MEMORY } from './memories.js';
import type { NodeTable } from './node-table.js';
import { PhraseAnswers } from './phrases.js';
import { Positions } from './positions.js';
import { StepAnswers } from './relations.js';
import { isEmpty } from './text.js';
import { NONE } from './walk.js';

export class Matcher implements Subject {
  readonly isQuirks: boolean;
  readonly isXhtml: boolean;
  readonly keepsPrefixes = false;
  private readonly tree: FlatTree;
  private scope = NONE;
  private memory = NO_MEMORY;
  private memories: Memories | undefined = undefined;
  private checked: NodeTable | undefined = undefined;
  private language: string | undefined = undefined;

  constructor({ tree, isXhtml, isFragment }: ParsedDocument) {
    this.tree = tree;
    this.isXhtml = isXhtml;
    this.isQuirks = !isXhtml && !isFragment && tree.documentMode() === 'quirks';
  }

  /** Comes before the selector's test is run. `scope` is the node that is queried. */
  begin(selector: Selector, scope: number): void {
    const { steps, counters } = selector;
    this.scope = scope;
    if (steps.length + counters.length === 0) return;
    this.memories ??= new Memories();
    const memory = this.memories.of(selector);
    this.memory = memory;
    if (!selector.usesScope) return;
    for (const { index, usesScope } of steps) if (usesScope) memory.steps[index] = undefined;
    for (const { index, usesScope } of counters) if (usesScope) memory.counters[index] = undefined;
  }

  name(element: number): Name {
    return this.tree.name(element);
  }

  namespace(element: number): Namespace {
    return this.tree.namespace(element);
  }

  isSpelled(element: number, { text, written }: SelectorName): boolean {
    const name = this.tree.localName(element);
    return this.isXhtml ? name === written : decodeName(name) === text;
  }

  attribute(element: number, name: SelectorName, shortest: number): string | undefined {
    const { tree } = this;
    if (!this.isXhtml) return tree.findAttribute(element, name, shortest);
    if (name.isPrefixed) return findPrefixed(tree, element, name.written);
    return tree.findAttribute(element, lookUpXmlName(name.written), shortest);
  }

  isRelated(element: number, step: Step): boolean {
    const { steps } = this.memory;
    const answers = steps[step.index] ?? this.answersFor(step);
    steps[step.index] = answers;
    return answers.isRelated(element);
  }

  position(element: number, counter: Counter): number {
    const { counters } = this.memory;
    const positions = counters[counter.index] ?? new Positions(this, this.tree, counter);
    counters[counter.index] = positions;
    return positions.of(element);
  }

  hasState(element: number, state: State): boolean {
    const { tree, scope } = this;
    if (state === State.Empty) return isEmpty(tree, element);
    if (state === State.Scope && scope !== NONE) return element === scope;
    if (state !== State.Checked) return tree.parent(element) === NONE;
    this.checked ??= findChecked(tree);
    return this.checked.get(element) !== 0;
  }

  defaultLanguage(): string {
    this.language ??= declaredLanguage(this.tree);
    return this.language;
  }

  private answersFor(step: Step): StepAnswers | PhraseAnswers {
    const { tree } = this;
    return step.phrase ? new PhraseAnswers(tree, step.phrase) : new StepAnswers(this, tree, step);
  }
}

function declaredLanguage(tree: FlatTree): string {
  let language = '';
  for (const meta of elementsNamed(tree, Name.Meta)) {
    if (decodeName(tree.attribute(meta, Name.HttpEquiv) ?? '') === 'content-language')
      language = tree.attribute(meta, Name.Content) ?? language;
  }
  return language;
}
