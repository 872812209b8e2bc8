// The `attribs` object of each start event.

import { TagFlag } from '../../assembly/layout.js';
import { Name } from '../../assembly/names.js';
import { Trait } from '../../assembly/traits.js';
import { tooManyItems } from '../errors.js';
import type { Batch } from '../kernel/batch.js';
import { TRAITS } from '../kernel/element-traits.js';
import { detach } from '../kernel/excerpt.js';
import { readAttributes } from '../kernel/read.js';
import { hasFlag, nameOf, slotAt } from '../kernel/records.js';
import { type Attributes, AttributeWriter } from '../structure/attribute-objects.js';
import { adjustAttributeName } from '../structure/foreign-names.js';

export class ElementAttributes {
  private readonly batch: Batch;
  private readonly maxItems: number;
  private readonly writer = new AttributeWriter();
  /** By slot, what the copies of a formatting element get. */
  private readonly formatting: Attributes[] = [];
  private html: Attributes = {};
  private body: Attributes = {};
  private mergedCount = 0;

  constructor(batch: Batch, maxItems: number) {
    this.batch = batch;
    this.maxItems = maxItems;
  }

  read(at: number, head: number): Attributes {
    const { batch } = this;
    if (hasFlag(head, TagFlag.Svg | TagFlag.MathMl | TagFlag.Copy)) return this.readRare(at, head);
    const attributes = this.writer.fill({}, batch, at);
    const name = nameOf(head);
    if ((TRAITS[name] & Trait.Formatting) !== 0) this.formatting[slotAt(batch, at)] = attributes;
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
      this.writer.add(attributes, name, detach(value));
    }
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
