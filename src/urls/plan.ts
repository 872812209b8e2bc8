// What one call looks for: the table's attributes and the caller's, and the job that finds them.

import { Name } from '../../assembly/names.js';
import { Namespace } from '../../assembly/terms.js';
import { quote, requireString, wrongArgument } from '../errors.js';
import type { AttributeView } from '../kernel/attributes.js';
import { excerptJob, type Job } from '../kernel/jobs.js';
import { NAMES, nameFromText } from '../kernel/names.js';
import { decodeName } from '../text/names.js';
import { type Content, EVERY_TAG, META_KEYS, ROWS, type Row, syntaxByName } from './attributes.js';

export interface UrlAttribute {
  readonly name: string;
  /** Its place among the plan's attributes. */
  readonly index: number;
  readonly rows: Row[];
  /** What it holds where no row applies, if the caller asked for it. */
  elsewhere: Content | undefined;
  /** The answers of `contentOn` so far. */
  readonly contents: (Content | false | undefined)[];
}

/** What the attribute holds on an element. */
export function contentOn(
  attribute: UrlAttribute,
  tag: Name,
  namespace: Namespace,
): Content | undefined {
  attribute.contents[namespace * NAMES.length + tag] ??= findContent(attribute, tag, namespace);
  return attribute.contents[namespace * NAMES.length + tag] || undefined;
}

function findContent(attribute: UrlAttribute, tag: Name, namespace: Namespace): Content | false {
  for (const { html, svg, mathMl, content } of attribute.rows) {
    const tags = namespace === Namespace.Html ? html : namespace === Namespace.Svg ? svg : mathMl;
    if (tags === EVERY_TAG || tags?.includes(tag)) return content;
  }
  return attribute.elsewhere ?? false;
}

export class Plan {
  readonly job: Job;
  private readonly byText = new Map<string, UrlAttribute>();
  private readonly byName = new Array<UrlAttribute | undefined>(NAMES.length).fill(undefined);
  /** Of the names that no list has. */
  private readonly unknownLengths = new Set<number>();
  private readonly wanted = [Name.Rel, ...META_KEYS];

  constructor(further: readonly string[], rows = ROWS) {
    for (const row of rows) this.add(row.attribute, NAMES[row.attribute]).rows.push(row);
    for (const text of further) this.add(nameFromText(text), text).elsewhere = syntaxByName(text);
    // Any tag may have a `style`.
    this.job = excerptJob({
      tags: 'all',
      attributes: this.wanted,
      urls: [Name.Href, Name.Src],
      contents: [Name.Style],
      ends: 'all',
      reads: 'source',
    });
  }

  get size(): number {
    return this.byText.size;
  }

  attributeAt(view: AttributeView, index: number): UrlAttribute | undefined {
    const name = view.name(index);
    if (name !== Name.Unknown || this.unknownLengths.size === 0) return this.byName[name];
    if (!this.unknownLengths.has(view.nameEnd(index) - view.nameStart(index))) return undefined;
    return this.byText.get(decodeName(view.nameText(index)));
  }

  private add(name: Name, text: string): UrlAttribute {
    const fresh = {
      name: text,
      index: this.size,
      rows: [],
      elsewhere: undefined,
      contents: new Array(3 * NAMES.length),
    };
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

export function checkedName(given: unknown): string {
  const name = requireString('each of attributes', given);
  if (/^[^\t\n\f\r />=]+$/.test(name)) return decodeName(name);
  throw new TypeError(`Expected the name of an attribute, but got ${quote(name)}`);
}
