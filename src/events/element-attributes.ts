// The `attribs` object of each start event.

import { TagFlag } from '../../assembly/layout.js';
import { Name } from '../../assembly/names.js';
import { Trait } from '../../assembly/traits.js';
import { tooManyItems } from '../errors.js';
import type { Batch } from '../kernel/batch.js';
import { TRAITS } from '../kernel/element-traits.js';
import { readAttributes } from '../kernel/read.js';
import { endAt, hasFlag, nameOf, Step, slotAt, startAt } from '../kernel/records.js';
import { type Attributes, AttributeWriter } from '../structure/attribute-objects.js';
import { adjustAttributeName } from '../structure/foreign-names.js';
import { costOf, type KeptStrings } from './kept-strings.js';

/** So many slots may each keep a batch of an ordinary size in memory, which saves copying. */
const FREE_SLOTS = 256;
const ORDINARY_BATCH = 64 * 1024;

export class ElementAttributes {
  private readonly batch: Batch;
  private readonly maxItems: number;
  private readonly writer = new AttributeWriter();
  /** By slot, what the copies of a formatting element get. */
  private readonly formatting: Attributes[] = [];
  private readonly keptUnits = new Map<number, number>();
  private readonly kept: KeptStrings;
  private html: Attributes = {};
  private body: Attributes = {};
  private mergedCount = 0;

  constructor(batch: Batch, maxItems: number, kept: KeptStrings) {
    this.kept = kept;
    this.batch = batch;
    this.maxItems = maxItems;
  }

  read(at: number, head: number): Attributes {
    const { batch } = this;
    if (hasFlag(head, TagFlag.Foreign | TagFlag.Copy)) return this.readRare(at, head);
    const attributes = this.writer.fill({}, batch, at);
    const name = nameOf(head);
    if ((TRAITS[name] & Trait.Formatting) !== 0) this.remember(slotAt(batch, at), attributes);
    else if (name === Name.Body) this.body = attributes;
    else if (name === Name.Html) this.html = attributes;
    return attributes;
  }

  /** A second `html` or `body` tag adds to the object that the first was told with. */
  merge(at: number, head: number): void {
    const attributes = nameOf(head) === Name.Body ? this.body : this.html;
    for (const { name, value } of readAttributes(this.batch, at)) {
      if (Object.hasOwn(attributes, name)) continue;
      if (++this.mergedCount > this.maxItems) throw tooManyItems('attributes', this.maxItems);
      this.writer.add(attributes, this.kept.keep(name), this.kept.keep(value));
    }
  }

  private remember(slot: number, attributes: Attributes): void {
    const { batch, kept } = this;
    this.formatting[slot] = attributes;
    const size = endAt(batch, batch.length - Step.Record) - startAt(batch, 0);
    if (slot < FREE_SLOTS && size < ORDINARY_BATCH) return;
    const entries = Object.entries(attributes);
    kept.letGo(this.keptUnits.get(slot) ?? 0);
    this.keptUnits.set(
      slot,
      entries.reduce((sum, [name, value]) => sum + costOf(name) + costOf(value), 0),
    );
    this.formatting[slot] = Object.fromEntries(
      entries.map((entry) => entry.map((text) => kept.keep(text))),
    );
  }

  private readRare(at: number, head: number): Attributes {
    if (hasFlag(head, TagFlag.Copy)) return { ...this.formatting[slotAt(this.batch, at)] };
    const attributes = {};
    for (const { name, value } of readAttributes(this.batch, at)) {
      this.writer.add(attributes, adjustAttributeName(name, head), value);
    }
    return attributes;
  }
}
