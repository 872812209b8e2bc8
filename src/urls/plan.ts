// What one call looks for: the table's attributes and the caller's, and the job that finds them.

import { Limit, TagFlag, Want } from '../../assembly/layout.js';
import { Name } from '../../assembly/names.js';
import { quote, requireString, wrongArgument } from '../errors.js';
import type { Batch } from '../kernel/batch.js';
import { createWants, excerptJob, type Job, NAMELESS } from '../kernel/jobs.js';
import { NAMES, nameFromText } from '../kernel/names.js';
import {
  hasFlag,
  headOfField,
  nameEndOf,
  nameOf,
  nameStartOf,
  sourceOfName,
} from '../kernel/records.js';
import { DOCUMENT_WANTS } from '../links/document-state.js';
import { decodeName } from '../text/decode.js';
import { type Content, EVERY_TAG, META_KEYS, ROWS, type Row, syntaxByName } from './attributes.js';

export interface UrlAttribute {
  readonly name: string;
  /** Its place among the plan's attributes. */
  readonly index: number;
  readonly rows: Row[];
  /** What it holds where no row applies, if the caller asked for it. */
  elsewhere: Content | undefined;
}

/** What the attribute holds on the tag with this head. */
export function contentOn({ rows, elsewhere }: UrlAttribute, head: number): Content | undefined {
  const isSvg = hasFlag(head, TagFlag.Svg);
  const isMathMl = hasFlag(head, TagFlag.MathMl);
  for (const row of rows) {
    const tags = isSvg ? row.svg : isMathMl ? row.mathMl : row.html;
    if (tags === EVERY_TAG || tags?.includes(nameOf(head))) return row.content;
  }
  return elsewhere;
}

export class Plan {
  readonly job: Job;
  private readonly byText = new Map<string, UrlAttribute>();
  private readonly byName = new Array<UrlAttribute | undefined>(Limit.Names).fill(undefined);
  /** Of the names that no list has. */
  private readonly unknownLengths = new Set<number>();
  private readonly wanted = [Name.Rel, ...META_KEYS];

  constructor(further: readonly string[]) {
    for (const row of ROWS) this.add(row.attribute, NAMES[row.attribute]).rows.push(row);
    for (const text of further) this.add(nameFromText(text), text).elsewhere = syntaxByName(text);
    // Any tag may have a `style`. An excerpt drops those that have no wanted attribute.
    const wants = createWants(Want.Always | Want.EndInside, [
      ...DOCUMENT_WANTS,
      [Want.Content | Want.End | Want.Bare, [Name.Style]],
      [Want.Value, this.wanted],
    ]);
    wants[NAMELESS] = Want.Inside | Want.Value;
    this.job = excerptJob(wants);
  }

  get size(): number {
    return this.byText.size;
  }

  attributeOf(batch: Batch, field: number): UrlAttribute | undefined {
    const name = nameOf(headOfField(batch, field));
    if (name !== Name.Unknown || this.unknownLengths.size === 0) return this.byName[name];
    if (!this.unknownLengths.has(nameEndOf(batch, field) - nameStartOf(batch, field)))
      return undefined;
    batch.loadText();
    return this.byText.get(decodeName(sourceOfName(batch, field)));
  }

  private add(name: Name, text: string): UrlAttribute {
    const fresh = { name: text, index: this.size, rows: [], elsewhere: undefined };
    const attribute = this.byText.get(text) ?? fresh;
    this.byText.set(text, attribute);
    this.wanted.push(name);
    if (name === Name.Unknown) this.unknownLengths.add(text.length);
    else this.byName[name] = attribute;
    return attribute;
  }
}

/** A program asks for the same attributes page after page. */
let last: { key: string; plan: Plan } | undefined;

export function planFor(attributes: readonly string[] = []): Plan {
  if (!Array.isArray(attributes)) throw wrongArgument('attributes', 'an array', attributes);
  const names = attributes.map(checkedName);
  const key = names.join(' ');
  if (last?.key !== key) last = { key, plan: new Plan(names) };
  return last.plan;
}

function checkedName(given: unknown): string {
  const name = requireString('each of attributes', given);
  if (/^[^\t\n\f\r />=]+$/.test(name)) return decodeName(name);
  throw new TypeError(`Expected the name of an attribute, but got ${quote(name)}`);
}
