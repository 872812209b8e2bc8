// The list of active formatting elements. A marker is not an entry: each entry records how many
// markers come before it. Entries of one name form a chain, so no search walks the list.

import type { Element } from 'domhandler';
import type { Name } from '../../assembly/names.js';
import { NAMES } from '../kernel/names.js';
import type { OpenElement } from './open-elements.js';

/** The Noah's Ark clause: at most this many entries after the last marker may be alike. */
const MAX_ALIKE = 3;

export class FormattingEntry {
  element: Element;
  readonly name: Name;
  readonly markers: number;
  /** Its place on the stack, while it has one. */
  open: OpenElement | undefined = undefined;
  previous: FormattingEntry | undefined = undefined;
  next: FormattingEntry | undefined = undefined;
  previousNamesake: FormattingEntry | undefined = undefined;
  nextNamesake: FormattingEntry | undefined = undefined;
  /** The entries like this one, itself included. Set only once its name has become crowded. */
  alike: FormattingEntry[] | undefined = undefined;

  constructor(element: Element, name: Name, markers: number) {
    this.element = element;
    this.name = name;
    this.markers = markers;
  }

  bind(open: OpenElement): void {
    this.open = open;
    this.element = open.element;
    open.formatting = this;
  }
}

export class ActiveFormatting {
  private last: FormattingEntry | undefined = undefined;
  private markers = 0;
  private readonly lastByName = new Array<FormattingEntry | undefined>(NAMES.length);
  private bySignature: Map<string, FormattingEntry[]> | undefined = undefined;

  pushMarker(): void {
    this.markers++;
  }

  clearToLastMarker(): void {
    while (this.isAfterMarker(this.last)) this.remove(this.last);
    if (this.markers > 0) this.markers--;
  }

  /** The last entry of this name after the last marker. */
  find(name: Name): FormattingEntry | undefined {
    const entry = this.lastByName[name];
    return this.isAfterMarker(entry) ? entry : undefined;
  }

  /** Where "reconstruct the active formatting elements" begins, if it has anything to do. */
  firstToReopen(): FormattingEntry | undefined {
    let first: FormattingEntry | undefined;
    for (let entry = this.last; this.isAfterMarker(entry); entry = entry.previous) {
      if (entry.open !== undefined) break;
      first = entry;
    }
    return first;
  }

  push(open: OpenElement): void {
    const entry = new FormattingEntry(open.element, open.key, this.markers);
    const namesake = this.lastByName[entry.name];
    entry.bind(open);
    this.linkAfter(this.last, entry);
    this.lastByName[entry.name] = entry;
    if (namesake === undefined) return;
    entry.previousNamesake = namesake;
    namesake.nextNamesake = entry;
    if (this.isAfterMarker(namesake.previousNamesake?.previousNamesake)) this.limitAlike(entry);
  }

  remove(entry: FormattingEntry): void {
    const { previousNamesake, nextNamesake, open, alike } = entry;
    this.unlink(entry);
    if (previousNamesake !== undefined) previousNamesake.nextNamesake = nextNamesake;
    if (nextNamesake !== undefined) nextNamesake.previousNamesake = previousNamesake;
    else this.lastByName[entry.name] = previousNamesake;
    if (open !== undefined) open.formatting = undefined;
    alike?.splice(alike.indexOf(entry), 1);
  }

  /** `entry` is the last of its name and only moves later, so its chain stays in order. */
  moveAfter(entry: FormattingEntry, bookmark: FormattingEntry): void {
    this.unlink(entry);
    this.linkAfter(bookmark, entry);
  }

  private isAfterMarker(entry: FormattingEntry | undefined): entry is FormattingEntry {
    return entry !== undefined && entry.markers === this.markers;
  }

  private linkAfter(previous: FormattingEntry | undefined, entry: FormattingEntry): void {
    const next = previous?.next;
    entry.previous = previous;
    entry.next = next;
    if (previous !== undefined) previous.next = entry;
    if (next !== undefined) next.previous = entry;
    else this.last = entry;
  }

  private unlink({ previous, next }: FormattingEntry): void {
    if (previous !== undefined) previous.next = next;
    if (next !== undefined) next.previous = previous;
    else this.last = previous;
  }

  /** Files the namesakes that have no signature yet, which are always the latest, oldest first. */
  private limitAlike(newest: FormattingEntry): void {
    let oldest = newest;
    while (this.isAfterMarker(oldest.previousNamesake) && !oldest.previousNamesake.alike) {
      oldest = oldest.previousNamesake;
    }
    this.bySignature ??= new Map();
    for (let entry: FormattingEntry | undefined = oldest; entry; entry = entry.nextNamesake) {
      const signature = signatureOf(entry);
      const alike = this.bySignature.get(signature) ?? [];
      this.bySignature.set(signature, alike);
      entry.alike = alike;
      if (alike.push(entry) > MAX_ALIKE) this.remove(alike[0]);
    }
  }
}

/** NUL can separate the parts, since the tokenizer leaves none in a name or a value. */
function signatureOf({ markers, name, element: { attribs } }: FormattingEntry): string {
  const attributes = Object.keys(attribs)
    .sort()
    .map((key) => `${key}\0${attribs[key]}`);
  return [markers, name, ...attributes].join('\0');
}
