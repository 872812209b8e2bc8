// Runs a collector of links or URLs over a document, within the limits, and resolves at the end.

import { TaglexError, tooManyItems } from '../errors.js';
import { resolveOptions } from '../input/options.js';
import { Reader } from '../input/reader.js';
import { SourceReader } from '../input/stream.js';
import type { Input, Source } from '../input/types.js';
import type { Batch } from '../kernel/batch.js';
import { excerptSize } from '../kernel/excerpt.js';
import type { Job } from '../kernel/jobs.js';
import type { DocumentState } from './document-state.js';
import { createResolver, parseAddress, type Resolver } from './resolve.js';
import type { LinkOptions } from './types.js';

/** What the results of one call may hold in all. It fits the heap at two bytes a unit. */
const MAX_KEPT_UNITS = 500 * 1024 * 1024;

export interface Collector<Result> {
  readonly document: DocumentState;
  /** The results so far. */
  readonly count: number;
  readBatch(batch: Batch): void;
  /** Both are given if the page's address is known. */
  finish(resolve: Resolver | undefined, address?: string): Result;
}

export interface CollectorClass<Result> {
  readonly job: Job;
  /** Nothing has been read yet, so the collector may still give the reader's scanner another job. */
  new (reader: Reader, options: LinkOptions | undefined): Collector<Result>;
}

/** One collector's pass over one document. */
export class Collection<Result> {
  private readonly create: () => Collector<Result>;
  private readonly reader: Reader;
  private collector: Collector<Result>;
  private keptUnits = 0;

  /** It makes a second collector if the shortcut comes to be in doubt. */
  constructor(create: () => Collector<Result>, reader: Reader) {
    this.create = create;
    this.reader = reader;
    this.collector = create();
  }

  drain(): void {
    const { reader } = this;
    try {
      for (let { guide } = reader.scanner; reader.step(); guide = reader.scanner.guide) {
        if (guide !== reader.scanner.guide) this.restart();
        else if (reader.batch.length > 0) this.readBatch();
      }
    } catch (error) {
      reader.scanner.release();
      throw error;
    }
  }

  finish(address: string | undefined): Result {
    this.drain();
    const { collector, reader } = this;
    if (address === undefined) return collector.finish(undefined);
    return collector.finish(
      createResolver(address, collector.document.baseHref, () => reader.settleEncoding()),
      address,
    );
  }

  private restart(): void {
    this.collector = this.create();
    this.keptUnits = 0;
  }

  private readBatch(): void {
    const { batch, settings } = this.reader;
    this.keptUnits += excerptSize(batch);
    if (this.keptUnits > MAX_KEPT_UNITS) {
      throw new TaglexError(
        'string-too-long',
        `The results take more than ${MAX_KEPT_UNITS} characters`,
      );
    }
    this.collector.readBatch(batch);
    if (this.collector.count > settings.maxItems)
      throw tooManyItems('links or URLs', settings.maxItems);
  }
}

export function collectFromInput<Result>(
  Class: CollectorClass<Result>,
  input: Input,
  options: LinkOptions | undefined,
): Result {
  const settings = resolveOptions(options);
  const reader = Reader.ofWhole(input, settings, Class.job);
  const collection = new Collection(() => new Class(reader, options), reader);
  return collection.finish(parseAddress(options?.baseUrl));
}

export async function collectFromSource<Result>(
  Class: CollectorClass<Result>,
  source: Source,
  options: LinkOptions | undefined,
  onText?: (text: string) => void,
): Promise<Result> {
  const settings = resolveOptions(options);
  const address = parseAddress(options?.baseUrl);
  const stream = new SourceReader(source, settings, Class.job);
  const collection = new Collection(() => new Class(stream.reader, options), stream.reader);
  stream.reader.scanner.onText = onText;
  await stream.readAll(() => collection.drain());
  return collection.finish(address ?? stream.address);
}
