// Which handlers for text and comments apply at the current place.

import type { OpenElement } from './open-element.js';
import type { Handler, Program, Rule } from './program.js';

export class ContentRules {
  text: readonly Handler[];
  comments: readonly Handler[];
  private readonly program: Program;
  /** By rule: its outermost open match. Those inside it add nothing. */
  private readonly holders: (OpenElement | undefined)[];

  constructor(program: Program) {
    this.program = program;
    this.holders = program.rules.map(() => undefined);
    this.text = program.document.text;
    this.comments = program.document.comments;
  }

  get isEmpty(): boolean {
    return this.text.length === 0 && this.comments.length === 0;
  }

  awaits(rule: Rule): boolean {
    return rule.hasContentHandlers && this.holders[rule.index] === undefined;
  }

  hold(rule: Rule, element: OpenElement): void {
    this.holders[rule.index] = element;
    element.holdsRules = true;
    this.update();
  }

  release(element: OpenElement): void {
    for (const { index } of this.program.contentRules) {
      if (this.holders[index] === element) this.holders[index] = undefined;
    }
    this.update();
  }

  /** Whitespace and comments after `</body>` are outside the elements that have ended there. */
  list(kind: 'text' | 'comments', isAfterBody: boolean): readonly Handler[] {
    const { contentRules, document } = this.program;
    let handlers = document[kind];
    for (let index = contentRules.length - 1; index >= 0; index--) {
      const rule = contentRules[index];
      const holder = this.holders[rule.index];
      if (holder === undefined || (isAfterBody && holder.isEnded)) continue;
      handlers = handlers.length === 0 ? rule[kind] : [...rule[kind], ...handlers];
    }
    return handlers;
  }

  private update(): void {
    this.text = this.list('text', false);
    this.comments = this.list('comments', false);
  }
}
