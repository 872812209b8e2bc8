import { FieldWord, Flag, Head, TokenWord, Want } from '../../assembly/layout.js';
import { Name } from '../../assembly/names.js';
import { append } from '../built-ins.js';
import type { Input } from '../input/types.js';
import { NAMES } from '../kernel/names.js';
import { fieldsEnd, firstField, isStartTag } from '../kernel/records.js';
import type { Scanner } from '../kernel/scanner.js';
import { type Collector, collectFromInput, DOCUMENT_WANTS, DocumentState } from './collector.js';
import { attributeValue, createWants, detach, fieldValue } from './excerpt.js';
import type { LinkOptions, UrlReference } from './types.js';
import { URL_ATTRIBUTES, type UrlAttribute } from './url-attributes.js';
import { REFRESH, SINGLE, type Slot, type UrlSyntax } from './url-syntax.js';

/** Every URL in a document's attributes, in order. Those in CSS and scripts are not included. */
export function extractUrls(input: Input, options?: LinkOptions): UrlReference[] {
  return collectFromInput(UrlCollector, input, options);
}

/** An attribute that holds URLs, with all that is needed to change them in the source. */
export interface UrlSite {
  readonly syntax: UrlSyntax;
  /** The decoded value, and one slot of it for each of its references. */
  readonly value: string;
  readonly slots: readonly Slot[];
  /** Offsets in the document. */
  readonly nameEnd: number;
  readonly valueStart: number;
  readonly valueEnd: number;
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

export class UrlCollector implements Collector<UrlReference> {
  readonly document = new DocumentState();
  /** Set this to an array to be told where the references stand. */
  sites: UrlSite[] | undefined = undefined;
  private readonly references: UrlReference[] = [];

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

  finish(resolve: ((reference: string) => string | null) | undefined): UrlReference[] {
    if (resolve === undefined) return this.references;
    return this.references.map(({ value, tag, attribute, rel, start }) => {
      return { value, tag, attribute, rel, start, url: resolve(value) };
    });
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
      if (row.syntax !== REFRESH || isRefresh(scanner, at))
        this.readAttribute(scanner, at, field, row);
    }
  }

  private readAttribute(scanner: Scanner, at: number, field: number, row: UrlAttribute): void {
    const { tokens, fields } = scanner;
    const { syntax } = row;
    const value = fieldValue(scanner, field);
    const tag = NAMES[tokens[at] >> Head.NameShift];
    const attribute = NAMES[row.attribute];
    const rel = attributeValue(scanner, at, Name.Rel) ?? '';
    const start = scanner.origin + tokens[at + TokenWord.Start];
    const slots = syntax.find(value);
    for (const slot of slots) {
      const url = syntax === SINGLE ? value : detach(value.slice(slot.start, slot.end));
      append(this.references, { value: url, tag, attribute, rel, start });
    }
    if (this.sites === undefined) return;
    append(this.sites, {
      syntax,
      value,
      slots,
      nameEnd: scanner.origin + fields[field + FieldWord.NameEnd],
      valueStart: scanner.origin + fields[field + FieldWord.ValueStart],
      valueEnd: scanner.origin + fields[field + FieldWord.ValueEnd],
    });
  }
}

function isRefresh(scanner: Scanner, at: number): boolean {
  return attributeValue(scanner, at, Name.HttpEquiv)?.toLowerCase() === 'refresh';
}
