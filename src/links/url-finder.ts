// Finds the attributes that hold URLs, for listing and for rewriting.

import { TagFlag, Want } from '../../assembly/layout.js';
import { Name } from '../../assembly/names.js';
import type { Batch } from '../kernel/batch.js';
import { detach, excerptAttribute, excerptValue } from '../kernel/excerpt.js';
import { createWants, excerptJob, type Job } from '../kernel/jobs.js';
import { NAMES } from '../kernel/names.js';
import {
  fieldsEnd,
  firstField,
  hasFlag,
  headAt,
  headOfField,
  isStartTag,
  nameOf,
  Step,
  startAt,
} from '../kernel/records.js';
import { DOCUMENT_WANTS, DocumentState } from './document-state.js';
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

const WANTS = createWants(0, [
  ...DOCUMENT_WANTS,
  [Want.Always, URL_ATTRIBUTES.flatMap((row) => [...row.htmlTags, ...(row.svgTags ?? [])])],
  [Want.Value, [Name.Rel, Name.HttpEquiv, ...URL_ATTRIBUTES.map((row) => row.attribute)]],
]);

/** By attribute name: its row's index in the table, plus one. */
const ROW_NUMBERS = new Uint8Array(WANTS.length);
for (const [index, row] of URL_ATTRIBUTES.entries()) ROW_NUMBERS[row.attribute] = index + 1;

export abstract class UrlFinder {
  static readonly job: Job = excerptJob(WANTS);
  readonly document = new DocumentState();

  protected abstract take(site: UrlSite, batch: Batch, field: number): void;

  readBatch(batch: Batch): void {
    for (let at = 0; at < batch.length; at += Step.Record) {
      const head = headAt(batch, at);
      const isLive = this.document.isLive(batch, at, head);
      if (isLive && isStartTag(head)) {
        this.readTag(batch, at, head);
      }
    }
  }

  private readTag(batch: Batch, at: number, head: number): void {
    if (hasFlag(head, TagFlag.MathMl)) return;
    const tag = nameOf(head);
    const end = fieldsEnd(batch, at);
    // A bit for each row, of which the table has fewer than 32.
    let seenRows = 0;
    for (let field = firstField(batch, at); field < end; field += Step.Field) {
      const rowNumber = ROW_NUMBERS[nameOf(headOfField(batch, field))];
      if (rowNumber === 0 || (seenRows & (1 << rowNumber)) !== 0) continue;
      seenRows |= 1 << rowNumber;
      const row = URL_ATTRIBUTES[rowNumber - 1];
      if (!(hasFlag(head, TagFlag.Svg) ? row.svgTags : row.htmlTags)?.includes(tag)) continue;
      if (row.syntax === REFRESH && !isRefresh(batch, at)) continue;
      const value = excerptValue(batch, field);
      const rel = excerptAttribute(batch, at, Name.Rel) ?? '';
      const start = startAt(batch, at);
      this.take({ row, value, tag, rel, start }, batch, field);
    }
  }
}

function isRefresh(batch: Batch, at: number): boolean {
  return excerptAttribute(batch, at, Name.HttpEquiv)?.toLowerCase() === 'refresh';
}
