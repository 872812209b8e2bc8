// The `attribs` object of each start event.

import { Name } from '../../assembly/names.js';
import { Trait } from '../../assembly/traits.js';
import type { Budget } from '../budget.js';
import type { EventCursor } from '../kernel/cursor.js';
import { TRAITS } from '../kernel/element-traits.js';
import { type Attributes, addAttribute, fillAttributes } from '../structure/attribute-objects.js';
import { adjustAttributeName } from '../structure/foreign-names.js';
import { detach } from '../text/own-strings.js';

export const KEPT = 'names and attributes of the open elements';
/** So many slots may each keep a batch of an ordinary size in memory, which saves copying. */
const FREE_SLOTS = 256;
const ORDINARY_BATCH = 64 * 1024;

export class ElementAttributes {
  private readonly budget: Budget;
  /** By slot, what the copies of a formatting element get, and what the budget holds for that. */
  private readonly formatting: Attributes[] = [];
  private readonly held: [items: number, units: number][] = [];
  private html: Attributes = {};
  private body: Attributes = {};

  constructor(budget: Budget) {
    this.budget = budget;
  }

  read(event: EventCursor): Attributes {
    if (event.isForeign || event.isCopy) return this.readRare(event);
    const attributes = fillAttributes({}, event.attributes, this.budget);
    const { name } = event;
    if ((TRAITS[name] & Trait.Formatting) !== 0) this.remember(event, attributes);
    else if (name === Name.Body) this.body = attributes;
    else if (name === Name.Html) this.html = attributes;
    return attributes;
  }

  /** A second `html` or `body` tag adds to the object that the first was told with. */
  merge({ name: element, attributes: view }: EventCursor): void {
    const attributes = element === Name.Body ? this.body : this.html;
    for (let index = 0; index < view.count; index++) {
      const name = view.nameText(index);
      if (Object.hasOwn(attributes, name)) continue;
      const value = view.value(index);
      this.budget.hold(1, name.length + value.length, KEPT);
      addAttribute(attributes, detach(name), detach(value), this.budget);
    }
  }

  private remember(event: EventCursor, attributes: Attributes): void {
    const { slot } = event;
    this.formatting[slot] = attributes;
    if (slot < FREE_SLOTS && event.keptUnits < ORDINARY_BATCH) return;
    const entries = Object.entries(attributes).map((entry) => entry.map(detach));
    this.budget.letGo(...(this.held[slot] ?? [0, 0]));
    this.held[slot] = [entries.length, event.end - event.start];
    this.budget.hold(...this.held[slot], KEPT);
    this.formatting[slot] = Object.fromEntries(entries);
  }

  private readRare(event: EventCursor): Attributes {
    if (event.isCopy) return { ...this.formatting[event.slot] };
    const { attributes: view, namespace } = event;
    const attributes = {};
    for (let index = 0; index < view.count; index++) {
      const name = adjustAttributeName(view.nameText(index), namespace);
      addAttribute(attributes, name, view.value(index), this.budget);
    }
    return attributes;
  }
}
