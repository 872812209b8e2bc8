// The rules for metadata. They get the document's HTML elements from an excerpt or from a tree.

import { Name } from '../../../assembly/names.js';
import type { Settings } from '../../input/options.js';
import { detach } from '../../kernel/excerpt.js';
import type { Resolver } from '../../links/resolve.js';
import { decodeName } from '../../text/decode.js';
import { StringSet } from '../../text/string-map.js';
import { collapseWhitespace } from '../../text/whitespace.js';
import { Allowance } from './allowance.js';
import { parseJsonLd } from './json-ld.js';
import type { Metadata, MetadataLink } from './types.js';

export const ELEMENTS: readonly Name[] = [Name.Html, Name.Title, Name.Meta, Name.Link, Name.Script];
export const ATTRIBUTES: readonly Name[] = [
  ...[Name.Lang, Name.Name, Name.Property, Name.Content],
  ...[Name.Rel, Name.Href, Name.Type, Name.Hreflang, Name.Sizes, Name.Title],
];

const JSON_LD = /^\s*application\/ld\+json\s*(?:;|$)/i;
const ONE_WORD = /^[a-z-]+$/;
const WORD = /[^\t\n\f\r ]+/g;
/** One with a value, as in `max-snippet: 20`, runs up to the next comma. */
const DIRECTIVE = /[^\s,:]+(?::[^,]*)?/g;

/** Gives an attribute of the element in hand, as a string that does not keep the page in memory. */
export type ReadAttribute = (name: Name) => string | undefined;

export class MetadataBuilder {
  private readonly allowance: Allowance;
  private readonly onWarning: Settings['onWarning'];
  private title: string | undefined = undefined;
  private lang: string | undefined = undefined;
  private readonly pairs: [key: string, content: string][] = [];
  private readonly links: MetadataLink[] = [];
  private readonly blocks: string[] = [];

  constructor({ maxItems, onWarning }: Settings) {
    this.onWarning = onWarning;
    this.allowance = new Allowance(maxItems);
  }

  /** For each of `ELEMENTS`, in order. Returns whether its text is to be given to `addText`. */
  addElement(name: Name, read: ReadAttribute): boolean {
    if (name === Name.Meta) this.addMeta(read);
    else if (name === Name.Link) this.addLink(read);
    else if (name === Name.Html) this.lang ??= read(Name.Lang);
    else if (name === Name.Title) return this.title === undefined;
    return name === Name.Script && JSON_LD.test(read(Name.Type) ?? '');
  }

  addText(name: Name, text: string): void {
    this.allowance.charge(1);
    if (name === Name.Title) this.title = detach(collapseWhitespace(text));
    else this.blocks.push(text);
  }

  /** Returns a function that forgets the elements from here on. */
  checkpoint(): () => void {
    const { title, pairs, links, blocks } = this;
    const lengths = [pairs.length, links.length, blocks.length];
    return () => {
      this.title = title;
      [pairs.length, links.length, blocks.length] = lengths;
    };
  }

  finish(resolve: Resolver | undefined): Metadata {
    const { links } = this;
    const meta: Record<string, string[]> = Object.create(null);
    for (const [key, content] of this.pairs) {
      const values = meta[key];
      if (values === undefined) meta[key] = [content];
      else values.push(content);
    }
    if (resolve !== undefined) for (const link of links) link.url = resolve(link.href);
    const canonical = links.find(({ rel }) => rel.includes('canonical'));
    return {
      title: this.title ?? '',
      lang: this.lang ?? '',
      description: meta.description?.[0] ?? '',
      canonical: (resolve === undefined ? canonical?.href : canonical?.url) ?? null,
      robots: this.distinct(meta.robots ?? [], DIRECTIVE).map((directive) => directive.trimEnd()),
      meta,
      links,
      jsonLd: this.parseBlocks(),
    };
  }

  private addMeta(read: ReadAttribute): void {
    const content = read(Name.Content);
    if (content === undefined) return;
    const name = decodeName(read(Name.Name) ?? '');
    const property = decodeName(read(Name.Property) ?? '');
    this.addValue(name, content);
    if (property !== name) this.addValue(property, content);
  }

  private addValue(key: string, content: string): void {
    if (key === '') return;
    this.allowance.charge(1);
    this.allowance.chargeKey(key.length);
    this.pairs.push([key, content]);
  }

  private addLink(read: ReadAttribute): void {
    const href = read(Name.Href);
    if (href === undefined) return;
    this.allowance.charge(1);
    const rel = read(Name.Rel) ?? '';
    this.links.push({
      rel: ONE_WORD.test(rel) ? [rel] : this.distinct([rel], WORD),
      href,
      type: read(Name.Type) ?? '',
      hreflang: read(Name.Hreflang) ?? '',
      sizes: read(Name.Sizes) ?? '',
      title: read(Name.Title) ?? '',
    });
  }

  /** The matches of a global pattern in lower case, each of them once. */
  private distinct(texts: readonly string[], pattern: RegExp): string[] {
    const found: string[] = [];
    const seen = new StringSet();
    for (const text of texts) {
      pattern.lastIndex = 0;
      for (let match = pattern.exec(text); match !== null; match = pattern.exec(text)) {
        const word = decodeName(match[0]);
        this.allowance.charge(1);
        if (seen.add(word)) found.push(word);
      }
    }
    return found;
  }

  private parseBlocks(): unknown[] {
    const values: unknown[] = [];
    for (const [index, block] of this.blocks.entries()) {
      try {
        const value = parseJsonLd(block, this.allowance);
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
