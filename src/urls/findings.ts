// What one call has found, in the page and in the documents nested in it.

import { append } from '../built-ins.js';
import { tooManyItems } from '../errors.js';
import type { Settings } from '../input/options.js';
import type { Plan } from './plan.js';
import type { Holder, Scope } from './scope.js';
import type { Slot, UrlSyntax } from './syntax.js';
import type { UrlReference } from './types.js';

/** All that is needed to write another URL in the place of one. */
export interface Place {
  readonly holder: Holder;
  readonly syntax: UrlSyntax;
  readonly slot: Slot;
}

export class Findings {
  readonly plan: Plan;
  readonly settings: Settings;
  /** Then the URLs of inert content are found too, and each `base`, since any may cause a request. */
  readonly isForRewriting: boolean;
  readonly references: UrlReference[] = [];
  /** One for each reference. Places only for rewriting. */
  readonly scopes: Scope[] = [];
  readonly places: Place[] = [];
  private otherItems = 0;

  constructor(plan: Plan, settings: Settings, isForRewriting: boolean) {
    this.plan = plan;
    this.settings = settings;
    this.isForRewriting = isForRewriting;
  }

  add(reference: UrlReference, holder: Holder, syntax: UrlSyntax, slot: Slot): void {
    const { maxItems } = this.settings;
    // A place and its edit take as much memory again as the reference.
    const items = (this.references.length + 1) * (this.isForRewriting ? 2 : 1);
    if (items > maxItems)
      throw tooManyItems(this.isForRewriting ? 'URLs and edits' : 'URLs', maxItems);
    append(this.references, reference);
    append(this.scopes, holder.scope);
    if (this.isForRewriting) append(this.places, { holder, syntax, slot });
  }

  /** For what is held on the way to a URL, such as a nested document. */
  charge(): void {
    const { maxItems } = this.settings;
    if (++this.otherItems > maxItems)
      throw tooManyItems('nested documents or pieces of style sheets', maxItems);
  }

  /** Drops the references from `first` on, but for those in `kept`, which are of the same scope. */
  dropFrom(first: number, kept: readonly UrlReference[]): void {
    this.references.length = first;
    for (const reference of kept) append(this.references, reference);
    this.scopes.length = this.references.length;
  }
}
