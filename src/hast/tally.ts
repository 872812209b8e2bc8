// A node of hast takes some 300 bytes, and one attribute can become millions of words. So hast is
// charged for more than its flat tree was.

import type { Budget } from '../budget.js';

/** In characters. Only a page that makes a browser repeat parts of it can run out of them. */
const NODE_COST = 12;
const WORD_COST = 4;
const THINGS = 'nodes, attributes and words of attributes';

export class Tally {
  private readonly budget: Budget;
  private items: number;

  /** `items` are the nodes and attributes of the flat tree. */
  constructor(budget: Budget, items: number) {
    this.budget = budget;
    this.items = items;
    this.charge(items * NODE_COST);
  }

  /** The root that holds a template's content is a node that the flat tree lacks. */
  addContent(): void {
    this.addItem(NODE_COST);
  }

  addWord(): void {
    this.addItem(WORD_COST);
  }

  private addItem(cost: number): void {
    this.budget.check(++this.items, THINGS, 'tree-too-large');
    this.charge(cost);
  }

  private charge(cost: number): void {
    this.budget.repeat(cost, THINGS, 'tree-too-large');
  }
}
