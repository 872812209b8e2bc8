// Answers a selector's steps by walking the tree. Answers are remembered, so that no walk is made
// twice and each step takes time linear in the page.

import { Relation, type Step, type Subject } from '../selectors/types.js';
import type { FlatTree } from '../structure/flat-tree.js';
import { NodeTable } from './node-table.js';
import { firstChild, NONE, nextSibling, previousSibling } from './walk.js';

export const enum Answer {
  Unknown,
  No,
  Yes,
}

export class StepAnswers {
  private readonly subject: Subject;
  private readonly tree: FlatTree;
  private readonly step: Step;
  private readonly known: NodeTable;

  constructor(subject: Subject, tree: FlatTree, step: Step) {
    this.subject = subject;
    this.tree = tree;
    this.step = step;
    this.known = new NodeTable(tree.count, Uint8Array);
  }

  isRelated(element: number): boolean {
    switch (this.step.relation) {
      case Relation.Parent:
      case Relation.PreviousSibling:
      case Relation.NextSibling:
        return this.passes(this.onFrom(element));
      case Relation.Child:
      case Relation.Descendant:
        return this.somePassesBelow(element);
      default:
        return this.somePassesFrom(this.onFrom(element));
    }
  }

  private onFrom(element: number): number {
    const { tree } = this;
    const { relation } = this.step;
    if (relation === Relation.Parent || relation === Relation.Ancestor) return tree.parent(element);
    return relation === Relation.NextSibling || relation === Relation.LaterSibling
      ? nextSibling(tree, element)
      : previousSibling(tree, element);
  }

  private passes(element: number): boolean {
    if (element === NONE) return false;
    const known = this.known.get(element);
    if (known !== Answer.Unknown) return known === Answer.Yes;
    return this.remember(element, this.step.test(this.subject, element));
  }

  /** The answer holds for all that the walk passed over. */
  private somePassesFrom(first: number): boolean {
    const { known, step, subject } = this;
    let answer: Answer = Answer.No;
    let last = first;
    for (; last !== NONE; last = this.onFrom(last)) {
      answer = known.get(last);
      if (answer !== Answer.Unknown) break;
      answer = step.test(subject, last) ? Answer.Yes : Answer.No;
      if (answer === Answer.No) continue;
      known.set(last, answer);
      break;
    }
    for (let element = first; element !== last; element = this.onFrom(element))
      known.set(element, answer);
    return answer === Answer.Yes;
  }

  private somePassesBelow(parent: number): boolean {
    const { tree, step, subject } = this;
    const known = this.known.get(parent);
    if (known !== Answer.Unknown) return known === Answer.Yes;
    const isDeep = step.relation === Relation.Descendant;
    let child = firstChild(tree, parent);
    while (child !== NONE && !step.test(subject, child) && !(isDeep && this.somePassesBelow(child)))
      child = nextSibling(tree, child);
    return this.remember(parent, child !== NONE);
  }

  private remember(element: number, answer: boolean): boolean {
    this.known.set(element, answer ? Answer.Yes : Answer.No);
    return answer;
  }
}
