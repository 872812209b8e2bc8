// What a user would do with each kind of result, shared so that every contender does the same.

import type { Result } from './types.js';

export const BASE_URL = 'https://example.com/section/page.html';

/** Every edit writes this once, so that edits can be counted in the output. */
export const EDIT_MARK = '/via-proxy/';

export function proxied(url: string): string {
  return EDIT_MARK + url;
}

/** Every job puts what it read here, so that no engine can leave the reading out. */
export const sink = { total: 0 };

/** Reading a character makes the engine join a string that was only appended to. */
export function useResult(result: Result): void {
  if (typeof result === 'string') sink.total = result.charCodeAt(result.length >> 1);
  else sink.total = typeof result === 'number' ? result : result.length;
}

export interface PlainToken {
  type: string;
  name?: string | null;
  data?: string;
  attrs?: object;
}

export function useToken(token: PlainToken): void {
  sink.total = (token.type === 'text' ? token.data : token.name)?.length ?? 0;
}

export function useTokens(tokens: readonly PlainToken[]): number {
  for (const token of tokens) useToken(token);
  return tokens.length;
}

/** For parsers that cut a run of text into pieces. */
export function addText(tokens: PlainToken[], data: string): void {
  const last = tokens.at(-1);
  if (last?.type === 'text') last.data += data;
  else tokens.push({ type: 'text', data });
}

export interface PlainLink {
  href: string;
  text: string;
  url?: string | null;
}

export function useLinks(links: readonly PlainLink[]): number {
  let total = 0;
  for (const { href, text, url } of links) total += href.length + text.length + (url?.length ?? 0);
  sink.total = total;
  return links.length;
}

export function useUrls(urls: readonly { value: string; url?: string | null }[]): number {
  let total = 0;
  for (const { value, url } of urls) total += value.length + (url?.length ?? 0);
  sink.total = total;
  return urls.length;
}

export function collapseSpace(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** Takes a parser's events, and makes links of them in the usual way. */
export class LinkGatherer {
  readonly links: PlainLink[] = [];
  private open: PlainLink | undefined = undefined;

  start(href: string | null | undefined): void {
    this.end();
    if (href === undefined || href === null) return;
    this.open = { href, text: '' };
    this.links.push(this.open);
  }

  text(text: string): void {
    if (this.open !== undefined) this.open.text += text;
  }

  end(): void {
    if (this.open !== undefined) this.open.text = collapseSpace(this.open.text);
    this.open = undefined;
  }

  use(): number {
    this.end();
    return useLinks(this.links);
  }
}

/** Handlers that read every name, attribute and text. */
export class EventReader {
  private elements = 0;
  private total = 0;

  onopentag(name: string, attributes: Record<string, string>): void {
    this.elements++;
    this.total += name.length;
    for (const key in attributes) this.total += attributes[key].length;
  }

  onclosetag(name: string): void {
    this.total += name.length;
  }

  ontext(data: string): void {
    this.total += data.length;
  }

  use(): number {
    sink.total = this.total;
    return this.elements;
  }
}

export interface PlainMetadata {
  title: string;
  lang: string;
  meta: Record<string, string[]>;
  links: readonly { href: string }[];
  jsonLd: readonly unknown[];
}

export function useMetadata({ title, lang, meta, links, jsonLd }: PlainMetadata): number {
  let total = title.length + lang.length;
  let entries = links.length + jsonLd.length;
  for (const { href } of links) total += href.length;
  for (const values of Object.values(meta)) {
    entries += values.length;
    for (const value of values) total += value.length;
  }
  sink.total = total;
  return entries;
}
