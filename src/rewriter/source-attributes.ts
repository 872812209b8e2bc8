// A tag's attributes as the page has them.

import { unitAt } from '../built-ins.js';
import type { Splicer } from '../edits/splicer.js';
import type { Batch } from '../kernel/batch.js';
import { detach } from '../kernel/excerpt.js';
import {
  fieldsEnd,
  firstField,
  nameEndOf,
  nameStartOf,
  Step,
  valueEndOf,
  valueStartOf,
} from '../kernel/records.js';
import { decodeName } from '../text/decode.js';
import { StringMap } from '../text/string-map.js';

/** A tag with more gets an index, so that asking for each takes linear time. */
export const FEW_ATTRIBUTES = 32;
const LAST_ASCII = 0x7f;
const UPPER_A = 0x41;
const LETTERS = 26;
const LOWER_CASE_BIT = 0x20;

/** By their places in the tag. Names are in lower case, except in XHTML, and values are undecoded. */
export interface Attributes {
  readonly count: number;
  nameAt(index: number): string;
  valueAt(index: number): string;
  /** The place of the first with this name, or -1. */
  find(name: string): number;
}

/** Strings of their own, which outlast the batch. */
export class SavedAttributes implements Attributes {
  readonly count: number;
  private readonly names: string[];
  private readonly values: string[];
  private places: StringMap<number> | undefined = undefined;

  constructor(from: Attributes | undefined) {
    this.count = from?.count ?? 0;
    this.names = [];
    this.values = [];
    for (let index = 0; index < this.count; index++) {
      this.names.push(detach((from as Attributes).nameAt(index)));
      this.values.push(detach((from as Attributes).valueAt(index)));
    }
  }

  nameAt(index: number): string {
    return this.names[index];
  }

  valueAt(index: number): string {
    return this.values[index];
  }

  find(name: string): number {
    if (this.count <= FEW_ATTRIBUTES) return this.names.indexOf(name);
    this.places ??= placesOf(this);
    return this.places.get(name) ?? -1;
  }
}

export const NO_ATTRIBUTES = new SavedAttributes(undefined);

function placesOf(attributes: Attributes): StringMap<number> {
  const places = new StringMap<number>();
  for (let index = attributes.count - 1; index >= 0; index--)
    places.set(attributes.nameAt(index), index);
  return places;
}

/** Read in place, so it is good only for the current batch. */
export class SourceAttributes implements Attributes {
  readonly count: number;
  private readonly splicer: Splicer;
  private readonly batch: Batch;
  private readonly first: number;
  private places: StringMap<number> | undefined = undefined;

  constructor(splicer: Splicer, at: number) {
    this.splicer = splicer;
    this.batch = splicer.reader.batch;
    this.first = firstField(this.batch, at);
    this.count = ((fieldsEnd(this.batch, at) - this.first) / Step.Field) | 0;
  }

  nameStart(index: number): number {
    return nameStartOf(this.batch, this.first + index * Step.Field);
  }

  nameEnd(index: number): number {
    return nameEndOf(this.batch, this.first + index * Step.Field);
  }

  valueStart(index: number): number {
    return valueStartOf(this.batch, this.first + index * Step.Field);
  }

  valueEnd(index: number): number {
    return valueEndOf(this.batch, this.first + index * Step.Field);
  }

  nameAt(index: number): string {
    const source = this.splicer.read(this.nameStart(index), this.nameEnd(index));
    return this.splicer.reader.settings.isXhtml ? source : decodeName(source);
  }

  valueAt(index: number): string {
    return this.splicer.read(this.valueStart(index), this.valueEnd(index));
  }

  find(name: string): number {
    if (this.count > FEW_ATTRIBUTES) {
      this.places ??= placesOf(this);
      return this.places.get(name) ?? -1;
    }
    for (let index = 0; index < this.count; index++) if (this.isNamed(index, name)) return index;
    return -1;
  }

  /** It makes a string only beyond ASCII, where a character may take several positions. */
  private isNamed(index: number, name: string): boolean {
    const start = this.nameStart(index);
    const length = this.nameEnd(index) - start;
    if (length < name.length) return false;
    for (let offset = 0; offset < name.length; offset++) {
      const wanted = unitAt(name, offset);
      if (wanted > LAST_ASCII) return this.nameAt(index) === name;
      const unit = this.splicer.unitAt(start + offset);
      if (unit !== wanted && !this.isCapitalOf(unit, wanted)) return false;
    }
    return length === name.length;
  }

  private isCapitalOf(unit: number, wanted: number): boolean {
    const isCapital = (unit - UPPER_A) >>> 0 < LETTERS;
    return isCapital && (unit | LOWER_CASE_BIT) === wanted && !this.splicer.reader.settings.isXhtml;
  }
}
