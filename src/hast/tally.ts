// A node of hast takes some 300 bytes, and one attribute can become millions of words. So hast is
// charged for more than its flat tree was.

import type { Budget } from '../budget.js';

/** In characters. Only a page that makes a browser repeat parts of it can run out of them. */
const NODE_COST = 12;
const WORD_COST = 4;

export class Tally {
  private readonly budget: Budget;
  private items: number;

  /** `items` are those of the flat tree. */
  constructor(budget: Budget, items: number) {
    this.budget = budget;
    this.items = items;
  }

  chargeNodes(count: number): void {
    this.budget.repeat(count * NODE_COST, 'nodes of hast', 'tree-too-large');
  }

  /** The root that holds a template's content is a node that the flat tree lacks. */
  addContent(): void {
    this.addItem();
    this.chargeNodes(1);
  }

  addWord(): void {
    this.addItem();
    this.budget.repeat(WORD_COST, 'words of attributes', 'tree-too-large');
  }

  private addItem(): void {
    this.budget.check(++this.items, 'nodes, attributes and words of attributes', 'tree-too-large');
  }
}
