// Finds the attributes that hold URLs, for listing and for rewriting.

import { FieldWord, Flag, Head, TokenWord, Want } from '../../assembly/layout.js';
import { Name } from '../../assembly/names.js';
import { NAMES } from '../kernel/names.js';
import { fieldsEnd, firstField, isStartTag } from '../kernel/records.js';
import type { Scanner } from '../kernel/scanner.js';
import { DOCUMENT_WANTS, DocumentState } from './collector.js';
import { attributeValue, createWants, detach, fieldValue } from './excerpt.js';
import type { UrlReference } from './types.js';
import { URL_ATTRIBUTES, type UrlAttribute } from './url-attributes.js';
import { REFRESH, SINGLE, type Slot } from './url-syntax.js';

export interface UrlSite {
  readonly row: UrlAttribute;
  /** Decoded. */
  readonly value: string;
  readonly tag: Name;
  readonly rel: string;
  readonly start: number;
}

export function referenceAt({ row, value, tag, rel, start }: UrlSite, slot: Slot): UrlReference {
  const url = row.syntax === SINGLE ? value : detach(value.slice(slot.start, slot.end));
  return { value: url, tag: NAMES[tag], attribute: NAMES[row.attribute], rel, start };
}

export function withUrl(
  { value, tag, attribute, rel, start }: UrlReference,
  url: string | null,
): UrlReference {
  return { value, tag, attribute, rel, start, url };
}

const WANTS = createWants([
  ...DOCUMENT_WANTS,
  [
    Want.Tag | Want.Fields,
    URL_ATTRIBUTES.flatMap((row) => [...row.htmlTags, ...(row.svgTags ?? [])]),
  ],
  [Want.Value, [Name.Rel, Name.HttpEquiv, ...URL_ATTRIBUTES.map((row) => row.attribute)]],
]);

/** By attribute name: its row's index in the table, plus one. */
const ROW_NUMBERS = new Uint8Array(WANTS.length);
for (const [index, row] of URL_ATTRIBUTES.entries()) ROW_NUMBERS[row.attribute] = index + 1;

export abstract class UrlFinder {
  readonly document = new DocumentState();

  protected abstract take(site: UrlSite, scanner: Scanner, field: number): void;

  readBatch(scanner: Scanner): void {
    scanner.excerpt(WANTS, 0);
    const { tokens, length } = scanner;
    for (let at = 0; at < length; at += TokenWord.Count) {
      const head = tokens[at];
      const isLive = this.document.isLive(scanner, at, head);
      if (isLive && isStartTag(head) && (WANTS[head >> Head.NameShift] & Want.Fields) !== 0) {
        this.readTag(scanner, at, head);
      }
    }
  }

  private readTag(scanner: Scanner, at: number, head: number): void {
    if ((head & Flag.MathMl) !== 0) return;
    const { fields } = scanner;
    const tag = head >> Head.NameShift;
    const end = fieldsEnd(scanner, at);
    // A bit for each row, of which the table has fewer than 32.
    let seenRows = 0;
    for (let field = firstField(scanner, at); field < end; field += FieldWord.Count) {
      const rowNumber = ROW_NUMBERS[fields[field] >> Head.NameShift];
      if (rowNumber === 0 || (seenRows & (1 << rowNumber)) !== 0) continue;
      seenRows |= 1 << rowNumber;
      const row = URL_ATTRIBUTES[rowNumber - 1];
      if (!((head & Flag.Svg) === 0 ? row.htmlTags : row.svgTags)?.includes(tag)) continue;
      if (row.syntax === REFRESH && !isRefresh(scanner, at)) continue;
      const value = fieldValue(scanner, field);
      const rel = attributeValue(scanner, at, Name.Rel) ?? '';
      const start = scanner.origin + scanner.tokens[at + TokenWord.Start];
      this.take({ row, value, tag, rel, start }, scanner, field);
    }
  }
}

function isRefresh(scanner: Scanner, at: number): boolean {
  return attributeValue(scanner, at, Name.HttpEquiv)?.toLowerCase() === 'refresh';
}
