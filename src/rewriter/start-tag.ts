// A start tag, written or implied, and what handlers have changed in it.

import { Name } from '../../assembly/names.js';
import { Kind, Namespace } from '../../assembly/terms.js';
import { Trait } from '../../assembly/traits.js';
import type { Escape } from '../edits/edit-list.js';
import type { Splicer } from '../edits/splicer.js';
import { decodeAnyValue } from '../kernel/decode.js';
import { TRAITS } from '../kernel/element-traits.js';
import type { FullCursor } from '../kernel/full-cursor.js';
import { lookUpName, lookUpXmlName, NAMES, type WantedName } from '../kernel/names.js';
import { decodeName } from '../text/names.js';
import { detach } from '../text/own-strings.js';
import { StringMap } from '../text/string-map.js';
import { type Attributes, NO_ATTRIBUTES, SavedAttributes } from './saved-attributes.js';
import { checkedAttributeName, escapeInvalid, quotable } from './syntax.js';

const LOWER_CASE_BIT = 0x20;
const LOWER_A = 0x61;

/** An attribute that a handler added. Its value is null once it is removed again. */
export interface Added {
  readonly name: string;
  readonly isUsual: boolean;
  value: string | null;
}

export class StartTag {
  readonly name: Name;
  readonly namespace: Namespace;
  readonly holdsHtml: boolean;
  canHaveContent: boolean;
  readonly start: number;
  readonly end: number;
  /** Those of the page. They are the cursor's view, and good only for this event, until `save`. */
  attributes: Attributes;
  newName: string | undefined = undefined;
  /** By the indexes of `attributes`: a new value, or null for one that is removed. */
  changed: (string | null | undefined)[] | undefined = undefined;
  hasRemovals = false;
  added: Added[] | undefined = undefined;
  private addedByName: StringMap<Added> | undefined = undefined;
  readonly splicer: Splicer;
  private knownName: string | undefined = undefined;
  /** Selectors ask for the same value many times. */
  private decodedIndex = -1;
  private decoded = '';

  constructor(splicer: Splicer, event: FullCursor) {
    this.splicer = splicer;
    this.name = event.name;
    this.namespace = event.namespace;
    this.holdsHtml = event.holdsHtml;
    this.canHaveContent = event.kind === Kind.StartTag;
    this.start = event.start;
    this.end = event.end;
    this.attributes = event.attributes;
  }

  get isForeign(): boolean {
    return this.namespace !== Namespace.Html;
  }

  /** Those of an HTML element. In SVG, MathML and XML, a name implies none. */
  get traits(): Trait {
    return this.isForeign || this.isXhtml ? Trait.None : TRAITS[this.name];
  }

  /** Whether it is this element of HTML, with the rules that HTML's parser has for it. */
  is(name: Name): boolean {
    return this.name === name && this.traits !== Trait.None;
  }

  get isOutermost(): boolean {
    return this.is(Name.Body) || this.is(Name.Html) || this.is(Name.Head);
  }

  /** It is spelled `<image>`, which a browser reads as `<img>`. */
  get isImageTag(): boolean {
    return (
      this.is(Name.Img) &&
      (this.splicer.unitAt(this.start + '<im'.length) | LOWER_CASE_BIT) === LOWER_A
    );
  }

  get isChanged(): boolean {
    return this.changed !== undefined || this.added !== undefined || this.newName !== undefined;
  }

  /** As the page has it, but in lower case except in XML. */
  get nameText(): string {
    this.knownName ??= this.readName();
    return this.knownName;
  }

  get shownName(): string {
    if (this.newName === undefined) return this.nameText;
    return this.isXhtml ? this.newName : decodeName(this.newName);
  }

  get isXhtml(): boolean {
    return this.splicer.settings.isXhtml;
  }

  /** The decoded value that the page has there. */
  valueAt(index: number): string {
    if (index !== this.decodedIndex) {
      this.decodedIndex = index;
      this.decoded = decodeAnyValue(this.attributes.source(index), this.isXhtml);
    }
    return this.decoded;
  }

  get(given: string): string | null {
    const name = this.lookUp(given);
    const index = this.findPresent(name);
    if (index < 0) return this.findAdded(name.text)?.value ?? null;
    return this.changed?.[index] ?? this.attributes.source(index);
  }

  /** With null, it removes the attribute. */
  set(given: string, value: string | null): void {
    const name = this.lookUp(given);
    const index = this.findPresent(name);
    if (index >= 0) {
      this.changed ??= new Array(this.attributes.count);
      this.changed[index] = value;
      this.hasRemovals ||= value === null;
      return;
    }
    const known = this.findAdded(name.text);
    if (known !== undefined && known.value !== null) known.value = value;
    else if (value !== null) {
      const { text, isUsual } = name;
      this.add({
        name: isUsual ? text : checkedAttributeName(text),
        isUsual: isUsual === true,
        value,
      });
    }
  }

  /** The first of the attributes that have this one's name. */
  firstLike(index: number): number {
    return this.attributes.find(this.lookUp(this.attributes.nameText(index)));
  }

  /** Of two with one name, only the first. */
  entries(): [string, string][] {
    const { attributes, changed } = this;
    const entries: [string, string][] = [];
    for (let index = 0; index < attributes.count; index++) {
      if (changed?.[index] !== null && this.firstLike(index) === index)
        entries.push([attributes.nameText(index), changed?.[index] ?? attributes.source(index)]);
    }
    for (const { name, value } of this.added ?? []) if (value !== null) entries.push([name, value]);
    return entries;
  }

  /** The whole tag written anew, in parts, since only its values may hold character references. */
  spell(write: (part: string, escapeLacking?: Escape) => void): void {
    write(`<${this.newName ?? this.nameText}`, escapeInvalid);
    for (const [name, value] of this.entries()) {
      write(` ${name}="`, escapeInvalid);
      write(`${quotable(value, this.splicer.settings)}"`);
    }
    write('>');
  }

  /** Reads what may be needed after its event. It has no attributes then, unless `mayBeWritten`. */
  save(mayBeWritten: boolean): void {
    const isListed = this.name !== Name.Unknown && !this.isXhtml;
    this.knownName = isListed ? NAMES[this.name] : detach(this.nameText);
    const hasSome = mayBeWritten && this.attributes.count > 0;
    this.attributes = hasSome ? new SavedAttributes(this.attributes) : NO_ATTRIBUTES;
  }

  private readName(): string {
    const { events } = this.splicer;
    if (this.isXhtml) return events.writtenName();
    return this.isImageTag ? 'image' : events.tagName();
  }

  private lookUp(given: string): WantedName {
    return this.isXhtml ? lookUpXmlName(given) : lookUpName(given);
  }

  private findPresent(name: WantedName): number {
    const index = this.attributes.find(name);
    return index >= 0 && this.changed?.[index] !== null ? index : -1;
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
