// The rules for metadata. They get the document's HTML elements from an excerpt or from a tree.

import { Name } from '../../../assembly/names.js';
import type { Budget } from '../../budget.js';
import type { Settings } from '../../input/options.js';
import type { Resolver } from '../../resolve/resolve.js';
import { decodeName } from '../../text/names.js';
import { detach } from '../../text/own-strings.js';
import { StringSet } from '../../text/string-map.js';
import { collapseWhitespace } from '../../text/whitespace.js';
import { ITEMS, parseJsonLd } from './json-ld.js';
import type { Metadata, MetadataLink } from './types.js';

export const ELEMENTS: readonly Name[] = [Name.Html, Name.Title, Name.Meta, Name.Link, Name.Script];
export const ATTRIBUTES: readonly Name[] = [
  ...[Name.Lang, Name.Name, Name.Property, Name.Itemprop, Name.Content],
  ...[Name.Rel, Name.Href, Name.Type, Name.Hreflang, Name.Sizes, Name.Title],
];

const JSON_LD = /^\s*application\/ld\+json\s*(?:;|$)/i;
const ONE_WORD = /^[a-zA-Z-]+$/;
const WORD = /[^\t\n\f\r ]+/g;
/** One with a value, as in `max-snippet: 20`, runs up to the next comma. */
const DIRECTIVE = /[^\s,:]+(?::[^,]*)?/g;

/** Gives an attribute of the element in hand, as a string that does not keep the page in memory. */
export type ReadAttribute = (name: Name) => string | undefined;

/** What an element adds, once it is known to have stayed in the document. */
export type Entry =
  | { readonly start: number; readonly name: Name.Title | Name.Script; readonly text: string }
  | {
      readonly start: number;
      readonly name: Name.Meta;
      readonly key: string;
      readonly text: string;
    }
  | { readonly start: number; readonly name: Name.Link; readonly link: MetadataLink };

export class MetadataBuilder {
  readonly entries: Entry[] = [];
  private readonly budget: Budget;
  private readonly onWarning: Settings['onWarning'];
  private lang: string | undefined = undefined;

  constructor({ onWarning }: Settings, budget: Budget) {
    this.onWarning = onWarning;
    this.budget = budget;
  }

  /** For each of `ELEMENTS`, in order. Returns whether its text is to be given to `addText`. */
  addElement(name: Name, start: number, read: ReadAttribute): boolean {
    if (name === Name.Meta) this.addMeta(start, read);
    else if (name === Name.Link) this.addLink(start, read);
    else if (name === Name.Html) this.lang ??= read(Name.Lang);
    return name === Name.Title || (name === Name.Script && JSON_LD.test(read(Name.Type) ?? ''));
  }

  addText(name: Name, start: number, text: string): void {
    this.add({ start, name: name as Name.Title | Name.Script, text });
  }

  /** `entries` are those of its own that count. */
  finish(entries: readonly Entry[], resolve: Resolver | undefined): Metadata {
    let title: string | undefined;
    const links: MetadataLink[] = [];
    const blocks: string[] = [];
    const meta: Record<string, string[]> = Object.create(null);
    for (const entry of entries) {
      if (entry.name === Name.Meta) {
        const values = meta[entry.key];
        if (values === undefined) meta[entry.key] = [entry.text];
        else values.push(entry.text);
      } else if (entry.name === Name.Link) links.push(entry.link);
      else if (entry.name === Name.Script) blocks.push(entry.text);
      else title ??= detach(collapseWhitespace(entry.text));
    }
    if (resolve !== undefined) for (const link of links) link.url = resolve(link.href);
    const canonical = links.find(({ rel }) => rel.includes('canonical'));
    return {
      title: title ?? '',
      lang: this.lang ?? '',
      description: meta.description?.[0] ?? '',
      canonical: (resolve === undefined ? canonical?.href : canonical?.url) ?? null,
      robots: this.distinct(meta.robots ?? [], DIRECTIVE).map((directive) => directive.trimEnd()),
      meta,
      links,
      jsonLd: this.parseBlocks(blocks),
    };
  }

  private add(entry: Entry): void {
    this.budget.hold(1, 0, ITEMS);
    this.entries.push(entry);
  }

  private addMeta(start: number, read: ReadAttribute): void {
    const text = read(Name.Content);
    if (text === undefined) return;
    const name = keyOf(read(Name.Name));
    const property = keyOf(read(Name.Property));
    this.addValue(start, name, text);
    if (property !== name) this.addValue(start, property, text);
    const itemprop = read(Name.Itemprop);
    if (itemprop === undefined) return;
    // It is a list of names, each of which repeats the content.
    for (const key of this.wordsOf(itemprop)) {
      this.budget.repeat(text.length, 'values of itemprop');
      if (key !== name && key !== property) this.addValue(start, key, text);
    }
  }

  private addValue(start: number, key: string, text: string): void {
    if (key === '') return;
    this.budget.useAsKey(key.length);
    this.add({ start, name: Name.Meta, key, text });
  }

  private addLink(start: number, read: ReadAttribute): void {
    const href = read(Name.Href);
    if (href === undefined) return;
    const link = {
      rel: this.wordsOf(read(Name.Rel) ?? ''),
      href,
      type: read(Name.Type) ?? '',
      hreflang: read(Name.Hreflang) ?? '',
      sizes: read(Name.Sizes) ?? '',
      title: read(Name.Title) ?? '',
    };
    this.add({ start, name: Name.Link, link });
  }

  private wordsOf(list: string): string[] {
    return ONE_WORD.test(list) ? [list.toLowerCase()] : this.distinct([list], WORD);
  }

  /** The matches of a global pattern in lower case, each of them once. */
  private distinct(texts: readonly string[], pattern: RegExp): string[] {
    const found: string[] = [];
    const seen = new StringSet();
    for (const text of texts) {
      pattern.lastIndex = 0;
      for (let match = pattern.exec(text); match !== null; match = pattern.exec(text)) {
        const word = decodeName(match[0]);
        this.budget.hold(1, 0, ITEMS);
        if (seen.add(word)) found.push(word);
      }
    }
    return found;
  }

  private parseBlocks(blocks: string[]): unknown[] {
    const values: unknown[] = [];
    for (const [index, block] of blocks.entries()) {
      try {
        const value = parseJsonLd(block, this.budget);
        if (value !== undefined) values.push(value);
      } catch (error) {
        if (!(error instanceof SyntaxError)) throw error;
        const message = `JSON-LD block ${index + 1} is left out. ${error.message}`;
        this.onWarning?.({ code: 'invalid-json-ld', message });
      }
    }
    return values;
  }
}

function keyOf(name: string | undefined): string {
  return name === undefined ? '' : decodeName(name);
}
