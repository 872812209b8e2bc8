// From a selector's syntax to its tests, steps and counters. types.ts says what those are.

import { compile as compileFormula } from 'nth-check';
import { attributeTest, classTest, idTest } from './attributes.js';
import { cluesOfCompound, cluesOfList, keyOfList, NO_CLUES } from './hints.js';
import { canBeDisabled, disabledTest, isLink, languageTest } from './html-states.js';
import { invalidSelector, MAX_COUNTERS, MAX_STEPS } from './limits.js';
import { allOf, anyOf, NEVER, not } from './logic.js';
import { typeTest } from './names.js';
import { parseSelector } from './parse.js';
import type { Combinator, Complex, Keyword, NthSyntax, Simple } from './syntax.js';
import {
  type Counter,
  type Phrase,
  Relation,
  type Selector,
  State,
  type Step,
  type Test,
} from './types.js';

/** The cheapest come first. */
const ORDER: readonly Simple['kind'][] = [
  'type',
  'id',
  'class',
  'attribute',
  'keyword',
  'nth',
  'is',
  'not',
  'lang',
  'contains',
  'has',
];

/** `:has` reads its combinators from left to right. */
const INVERSES: Record<Combinator, Relation> = {
  [Relation.Parent]: Relation.Child,
  [Relation.Ancestor]: Relation.Descendant,
  [Relation.PreviousSibling]: Relation.NextSibling,
  [Relation.EarlierSibling]: Relation.LaterSibling,
};

/** In Chromium, a formula with a number outside 31 bits matches nothing. */
const FORMULA_LIMIT = 2 ** 30;

export function compile(source: string): Selector {
  const list = parseSelector(source);
  const compiler = new Compiler(source);
  const test = compiler.list(list);
  const { steps, counters, undecidablePart, states } = compiler;
  return {
    source,
    test,
    steps,
    counters,
    clues: cluesOfList(list),
    key: keyOfList(list),
    undecidablePart,
    usesScope: states.has(State.Scope),
  };
}

class Compiler {
  readonly steps: Step[] = [];
  readonly counters: Counter[] = [];
  readonly states = new Set<State>();
  undecidablePart: string | undefined = undefined;
  private readonly source: string;
  /** It grows while a test that depends on `:scope` is compiled. */
  private scopeUses = 0;
  private isDisabled: Test | undefined = undefined;

  constructor(source: string) {
    this.source = source;
  }

  list(list: Complex[]): Test {
    return anyOf(list.map((complex) => this.complex(complex)));
  }

  private complex([first, ...rest]: Complex): Test {
    const { scopeUses } = this;
    return rest.reduce(
      (left, { combinator, simples }, index) => {
        const clues = cluesOfCompound((rest[index - 1] ?? first).simples);
        const isRelated = this.relate(combinator, left, this.scopeUses > scopeUses, clues);
        return allOf([...this.simples(simples), isRelated]);
      },
      allOf(this.simples(first.simples)),
    );
  }

  private relative(complex: Complex): Test {
    const { scopeUses } = this;
    let right: Test[] = [];
    for (const { combinator, simples } of [...complex].reverse()) {
      const test = allOf([...this.simples(simples), ...right]);
      right = [this.relate(INVERSES[combinator], test, this.scopeUses > scopeUses)];
    }
    return right[0];
  }

  private simples(simples: Simple[]): Test[] {
    return [...simples]
      .sort((one, other) => ORDER.indexOf(one.kind) - ORDER.indexOf(other.kind))
      .map((simple) => this.simple(simple));
  }

  private simple(simple: Simple): Test {
    switch (simple.kind) {
      case 'type':
        return typeTest(simple.value);
      case 'id':
        return idTest(simple.value);
      case 'class':
        return classTest(simple.value);
      case 'attribute':
        return attributeTest(simple);
      case 'keyword':
        return this.keyword(simple.keyword);
      case 'nth':
        return this.nth(simple);
      case 'is':
        return this.list(simple.list);
      case 'not':
        return not(this.list(simple.list));
      case 'lang':
        return languageTest(simple.value, this.relate);
      case 'contains':
        this.undecidablePart ??= simple.part;
        return this.relate(Relation.Text, NEVER, false, NO_CLUES, simple.phrase);
      case 'has':
        this.undecidablePart ??= ':has()';
        return anyOf(simple.list.map((complex) => this.relative(complex)));
    }
  }

  private keyword(keyword: Keyword): Test {
    switch (keyword) {
      case 'root':
        return this.state(State.Root);
      case 'scope':
        this.scopeUses++;
        return this.state(State.Scope);
      case 'empty':
      case 'checked':
        this.undecidablePart ??= `:${keyword}`;
        return this.state(keyword === 'empty' ? State.Empty : State.Checked);
      case 'link':
      case 'any-link':
        return isLink;
      case 'disabled':
      case 'enabled':
        this.isDisabled ??= disabledTest(this.relate);
        return allOf([
          canBeDisabled,
          keyword === 'disabled' ? this.isDisabled : not(this.isDisabled),
        ]);
    }
  }

  private state(state: State): Test {
    this.states.add(state);
    return (subject, element) => subject.hasState(element, state);
  }

  private nth({ part, isFromEnd, isOfType, formula, of }: NthSyntax): Test {
    if (isFromEnd) this.undecidablePart ??= part;
    const { scopeUses } = this;
    const filter = of && this.list(of);
    if (formula.some((number) => number >= FORMULA_LIMIT || number < -FORMULA_LIMIT)) return NEVER;
    const counter = this.counter({
      isFromEnd,
      isOfType,
      test: filter,
      usesScope: this.scopeUses > scopeUses,
    });
    const accepts = compileFormula(formula);
    const test: Test = (subject, element) => accepts(subject.position(element, counter));
    return filter === undefined ? test : allOf([filter, test]);
  }

  private counter(way: Omit<Counter, 'index'>): Counter {
    const { isFromEnd, isOfType, test } = way;
    const { counters } = this;
    const same = counters.find(
      (other) =>
        other.isFromEnd === isFromEnd && other.isOfType === isOfType && other.test === test,
    );
    if (same !== undefined) return same;
    const counter = { index: counters.length, ...way };
    if (counters.push(counter) <= MAX_COUNTERS) return counter;
    throw invalidSelector(this.source, `it counts siblings in more than ${MAX_COUNTERS} ways`);
  }

  private readonly relate = (
    relation: Relation,
    test: Test,
    usesScope = false,
    clues = NO_CLUES,
    phrase?: Phrase,
  ): Test => {
    const step = { index: this.steps.length, relation, test, usesScope, clues, phrase };
    if (this.steps.push(step) > MAX_STEPS) {
      throw invalidSelector(this.source, `it has more than ${MAX_STEPS} combinators and phrases`);
    }
    return (subject, element) => subject.isRelated(element, step);
  };
}
