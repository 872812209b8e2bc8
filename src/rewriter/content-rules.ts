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

  get isActive(): boolean {
    return this.text.length + this.comments.length > 0;
  }

  awaits(rule: Rule): boolean {
    return rule.text.length + rule.comments.length > 0 && this.holders[rule.index] === undefined;
  }

  /** With no holder, the rules stop applying. */
  set(rules: readonly Rule[], holder: OpenElement | undefined): void {
    for (const { index } of rules) this.holders[index] = holder;
    this.text = this.list('text', false);
    this.comments = this.list('comments', false);
  }

  /** Whitespace and comments after `</body>` are outside the elements that have ended there. */
  list(kind: 'text' | 'comments', isAfterBody: boolean): readonly Handler[] {
    const { rules, document } = this.program;
    let handlers = document[kind];
    for (let index = rules.length - 1; index >= 0; index--) {
      const holder = this.holders[index];
      if (holder === undefined || (isAfterBody && holder.isEnded)) continue;
      handlers = handlers.length === 0 ? rules[index][kind] : [...rules[index][kind], ...handlers];
    }
    return handlers;
  }
}
