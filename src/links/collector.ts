// What links and URLs have in common: skipping templates, finding the base, and resolving at the end.

import { Flag, Head, Kind, Want } from '../../assembly/layout.js';
import { Name } from '../../assembly/names.js';
import { resolveOptions } from '../input/options.js';
import { Reader } from '../input/reader.js';
import { SourceReader } from '../input/stream.js';
import type { Input, Source } from '../input/types.js';
import type { Scanner } from '../kernel/scanner.js';
import { attributeValue } from './excerpt.js';
import { createResolver, parseAddress, type Resolver } from './resolve.js';
import type { LinkOptions } from './types.js';

export const FOREIGN = Flag.Svg | Flag.MathMl;

export const DOCUMENT_WANTS: [Want, Name[]][] = [
  [Want.Tag | Want.Rest, [Name.Template]],
  [Want.Tag | Want.Fields, [Name.Base]],
  [Want.Value, [Name.Href]],
];

export class DocumentState {
  openTemplates = 0;
  baseHref: string | undefined = undefined;

  /** Takes in any record of an excerpt, and says whether it lies outside every template. */
  isLive(scanner: Scanner, at: number, head: number): boolean {
    const name = head >> Head.NameShift;
    if (name === Name.Template || name === Name.Base) this.follow(scanner, at, head);
    return this.openTemplates === 0;
  }

  private follow(scanner: Scanner, at: number, head: number): void {
    if ((head & FOREIGN) !== 0) return;
    const isEndTag = (head & Head.KindMask) === Kind.EndTag;
    if (head >> Head.NameShift === Name.Template) {
      this.openTemplates = Math.max(this.openTemplates + (isEndTag ? -1 : 1), 0);
    } else if (!isEndTag && this.openTemplates === 0) {
      this.baseHref ??= attributeValue(scanner, at, Name.Href);
    }
  }
}

export interface Collector<Result> {
  readonly document: DocumentState;
  readBatch(scanner: Scanner): void;
  /** `resolve` is given if the page's address is known. */
  finish(resolve: Resolver | undefined): Result;
}

export type CollectorClass<Result> = new (context: Name) => Collector<Result>;

export function collect<Result>(
  collector: Collector<Result>,
  reader: Reader,
  address: string | undefined,
): Result {
  while (reader.advance()) collector.readBatch(reader.scanner);
  if (address === undefined) return collector.finish(undefined);
  return collector.finish(
    createResolver(address, collector.document.baseHref, () => reader.settleEncoding()),
  );
}

export function collectFromInput<Result>(
  Class: CollectorClass<Result>,
  input: Input,
  options: LinkOptions | undefined,
): Result {
  const settings = resolveOptions(options);
  return collect(
    new Class(settings.context),
    Reader.ofWhole(input, settings),
    parseAddress(options?.baseUrl),
  );
}

export async function collectFromSource<Result>(
  Class: CollectorClass<Result>,
  source: Source,
  options: LinkOptions | undefined,
  onText?: (text: string) => void,
): Promise<Result> {
  const settings = resolveOptions(options);
  const address = parseAddress(options?.baseUrl);
  const stream = new SourceReader(source, settings);
  const collector = new Class(settings.context);
  stream.reader.scanner.onText = onText;
  await stream.readAll((reader) => {
    while (reader.advance()) collector.readBatch(reader.scanner);
  });
  return collect(collector, stream.reader, address ?? stream.address);
}
