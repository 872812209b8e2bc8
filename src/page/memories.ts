// What a page has found out for its recent selectors. That outlasts a query, since the next is often
// from a neighbour.

import type { Selector } from '../selectors/types.js';
import type { PhraseAnswers } from './phrases.js';
import type { Positions } from './positions.js';
import type { StepAnswers } from './relations.js';

export interface Memory {
  readonly steps: (StepAnswers | PhraseAnswers | undefined)[];
  readonly counters: (Positions | undefined)[];
}

export const NO_MEMORY: Memory = { steps: [], counters: [] };

/** In one generation. Each may grow to a byte a node, or four. */
const MAX_TABLES = 64;

/** It has two generations, so that a selector in constant use stays while others come and go. */
export class Memories {
  /** By source, which compiles to the same steps every time. */
  private recent = new Map<string, Memory>();
  private older: Map<string, Memory> | undefined = undefined;
  private tables = 0;

  of(selector: Selector): Memory {
    return this.recent.get(selector.source) ?? this.add(selector);
  }

  private add({ source, steps, counters }: Selector): Memory {
    const memory = this.older?.get(source) ?? {
      steps: new Array(steps.length),
      counters: new Array(counters.length),
    };
    if (this.tables > MAX_TABLES) {
      this.older = this.recent;
      this.recent = new Map();
      this.tables = 0;
    }
    this.recent.set(source, memory);
    this.tables += steps.length + counters.length;
    return memory;
  }
}
