// A start tag, written or implied, and what handlers have changed in it.

import { Flag, Kind, TagFlag } from '../../assembly/layout.js';
import { Name } from '../../assembly/names.js';
import type { Escape } from '../edits/edit-list.js';
import type { Splicer } from '../edits/splicer.js';
import { detach } from '../kernel/excerpt.js';
import { lookUpName, NAMES } from '../kernel/names.js';
import { hasFlag, kindOf, nameOf } from '../kernel/records.js';
import { unknownName } from '../kernel/unknown-names.js';
import { decodeName, decodeValue } from '../text/decode.js';
import { replaceInSlices } from '../text/slices.js';
import { StringMap } from '../text/string-map.js';
import { TextBuilder } from '../text/text-builder.js';
import { isSpace } from '../text/whitespace.js';
import { type Attributes, SavedAttributes, SourceAttributes } from './source-attributes.js';
import { checkedAttributeName, escapeInvalid, quotable } from './syntax.js';

const NEEDS_DECODING = /[&\0-\r]/;
const SLASH = 0x2f;
const GREATER_THAN = 0x3e;

/** An attribute that a handler added. Its value is null once it is removed again. */
export interface Added {
  readonly name: string;
  value: string | null;
}

export class StartTag {
  readonly head: number;
  readonly start: number;
  readonly end: number;
  attributes: Attributes;
  newName: string | undefined = undefined;
  /** By the places of `attributes`: a new value, or null for one that is removed. */
  changed: (string | null | undefined)[] | undefined = undefined;
  hasRemovals = false;
  added: Added[] | undefined = undefined;
  private addedByName: StringMap<Added> | undefined = undefined;
  private readonly splicer: Splicer;
  private knownName: string | undefined = undefined;
  /** A selector and a handler mostly ask for the same name, up to three times. */
  private lastName = '';
  private lastPlace = -1;
  private decodedPlace = -1;
  private decoded = '';

  constructor(splicer: Splicer, head: number, start: number, end: number, attributes: Attributes) {
    this.splicer = splicer;
    this.head = head;
    this.start = start;
    this.end = end;
    this.attributes = attributes;
  }

  get isChanged(): boolean {
    return this.changed !== undefined || this.added !== undefined || this.newName !== undefined;
  }

  /** As the page has it. */
  get name(): string {
    this.knownName ??= this.readName();
    return this.knownName;
  }

  get shownName(): string {
    if (this.newName === undefined) return this.name;
    return this.isXhtml ? this.newName : decodeName(this.newName);
  }

  /** For a tag in the source, during its batch. */
  get nameEnd(): number {
    for (let position = this.start + 1; ; position++) {
      const unit = this.splicer.unitAt(position);
      if (unit === GREATER_THAN || unit === SLASH || isSpace(unit)) return position;
    }
  }

  get hasSlash(): boolean {
    const { attributes, end } = this;
    if (!(attributes instanceof SourceAttributes) || this.splicer.unitAt(end - 2) !== SLASH)
      return false;
    return attributes.count === 0 || attributes.valueEnd(attributes.count - 1) < end - 1;
  }

  /** The place of a name, as `attributes` spells it, or -1. */
  find(name: string): number {
    if (name !== this.lastName) {
      this.lastName = name;
      this.lastPlace = this.attributes.find(name);
    }
    return this.lastPlace;
  }

  /** The decoded value that the page has there. Selectors ask for the same one many times. */
  valueAt(place: number): string {
    if (place !== this.decodedPlace) {
      this.decodedPlace = place;
      this.decoded = this.decode(this.attributes.valueAt(place));
    }
    return this.decoded;
  }

  get(given: string): string | null {
    const name = this.normalize(given);
    const place = this.findPresent(name);
    if (place < 0) return this.findAdded(name)?.value ?? null;
    return this.changed?.[place] ?? this.attributes.valueAt(place);
  }

  set(given: string, value: string): void {
    const name = this.normalize(given);
    const place = this.findPresent(name);
    if (place >= 0) {
      this.change(place, value);
      return;
    }
    const known = this.findAdded(name);
    if (known !== undefined && known.value !== null) known.value = value;
    else this.add({ name: checkedAttributeName(name), value });
  }

  remove(given: string): void {
    const name = this.normalize(given);
    const place = this.findPresent(name);
    const known = this.findAdded(name);
    if (place >= 0) this.change(place, null);
    else if (known !== undefined) known.value = null;
  }

  /** Of two with one name, only the first. */
  entries(): [string, string][] {
    const { attributes, changed } = this;
    const entries: [string, string][] = [];
    for (let place = 0; place < attributes.count; place++) {
      const name = attributes.nameAt(place);
      if (this.findPresent(name) === place)
        entries.push([name, changed?.[place] ?? attributes.valueAt(place)]);
    }
    for (const { name, value } of this.added ?? []) if (value !== null) entries.push([name, value]);
    return entries;
  }

  decode(value: string): string {
    if (!NEEDS_DECODING.test(value)) return value;
    return decodeValue(value, Flag.NeedsDecoding | (this.isXhtml ? Flag.Xml : 0));
  }

  /** XML reads a tab or a line feed in a value as a space. */
  keepSpaces(value: string): string {
    return this.isXhtml
      ? replaceInSlices(value, /[\t\n]/g, (space) => `&#${space.charCodeAt(0)};`)
      : value;
  }

  /** The whole tag written anew, in parts, since only its values may hold character references. */
  spell(write: (part: string, escapeLacking?: Escape) => void): void {
    write(`<${this.newName ?? this.name}`, escapeInvalid);
    for (const [name, value] of this.entries()) {
      write(` ${name}="`, escapeInvalid);
      write(`${quotable(value, this.splicer.reader.settings)}"`);
    }
    const isClosed =
      kindOf(this.head) === Kind.SelfClosingTag && hasFlag(this.head, TagFlag.Foreign);
    write(isClosed ? '/>' : '>');
  }

  /** For two copies of one element. */
  isSpelledLike(other: StartTag): boolean {
    return (!this.isChanged && !other.isChanged) || this.spelling() === other.spelling();
  }

  /** Reads what may be needed after the batch. */
  save(): void {
    if (!(this.attributes instanceof SourceAttributes)) return;
    if (nameOf(this.head) === Name.Unknown) this.knownName = detach(this.name);
    this.attributes = new SavedAttributes(this.attributes);
  }

  private get isXhtml(): boolean {
    return this.splicer.reader.settings.isXhtml;
  }

  private spelling(): string {
    const text = new TextBuilder();
    this.spell((part) => text.append(part));
    return text.take();
  }

  private readName(): string {
    if (nameOf(this.head) !== Name.Unknown) return NAMES[nameOf(this.head)];
    const source = this.splicer.read(this.start + 1, this.nameEnd);
    return this.isXhtml ? source : unknownName(source);
  }

  private normalize(given: string): string {
    return given === this.lastName || this.isXhtml ? given : lookUpName(given).text;
  }

  private findPresent(name: string): number {
    const place = this.find(name);
    return place >= 0 && this.changed?.[place] !== null ? place : -1;
  }

  private change(place: number, value: string | null): void {
    this.changed ??= new Array(this.attributes.count);
    this.changed[place] = value;
    if (value === null) this.hasRemovals = true;
  }

  private findAdded(name: string): Added | undefined {
    const first = this.added?.[0];
    return this.addedByName?.get(name) ?? (first?.name === name ? first : undefined);
  }

  private add(attribute: Added): void {
    if (this.added === undefined) {
      this.added = [attribute];
      return;
    }
    this.added.push(attribute);
    this.addedByName ??= new StringMap();
    this.addedByName.set(attribute.name, attribute);
  }
}
