// A tag's attributes as the properties of an object, for trees and events.

import { Name } from '../../assembly/names.js';
import { TaglexError } from '../errors.js';
import type { Batch } from '../kernel/batch.js';
import { readFieldName, readFieldValue } from '../kernel/read.js';
import { fieldsEnd, firstField, headOfField, mayRepeat, nameOf, Step } from '../kernel/records.js';

export type Attributes = Record<string, string>;

/** V8 hashes a longer key by its length alone, so each is compared with all that came before. */
export const LONGEST_HASHED = 16_383;
export const MAX_LONG_NAMES = 256;

/** One for each document. */
export class AttributeWriter {
  private longNames = 0;

  /** For an HTML element. `attributes` must be empty. */
  fill(attributes: Attributes, batch: Batch, at: number): Attributes {
    const end = fieldsEnd(batch, at);
    for (let field = firstField(batch, at); field < end; field += Step.Field) {
      const head = headOfField(batch, field);
      const value = readFieldValue(batch, field, head);
      const name = nameOf(head);
      // A store that spells its name has a cache of its own, and most attributes are these few.
      if (name === Name.Unknown || mayRepeat(head))
        this.add(attributes, readFieldName(batch, field, head), value);
      else if (name === Name.Class) attributes.class = value;
      else if (name === Name.Href) attributes.href = value;
      else attributes[readFieldName(batch, field, head)] = value;
    }
    return attributes;
  }

  /** Of two with one name, the first stays. Any name is plain data. */
  add(attributes: Attributes, name: string, value: string): void {
    if (name.length > LONGEST_HASHED && ++this.longNames > MAX_LONG_NAMES) {
      throw new TaglexError(
        'too-many-items',
        `The input has more than ${MAX_LONG_NAMES} attribute names above ${LONGEST_HASHED} characters`,
      );
    }
    if (Object.hasOwn(attributes, name)) return;
    if (name !== '__proto__') attributes[name] = value;
    else
      Object.defineProperty(attributes, name, {
        value,
        enumerable: true,
        writable: true,
        configurable: true,
      });
  }
}
