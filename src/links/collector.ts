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
  private collector: Collector<Result>;
  private readonly reader: Reader;
  private keptUnits = 0;

  constructor(collector: Collector<Result>, reader: Reader) {
    this.collector = collector;
    this.reader = reader;
  }

  restart(collector: Collector<Result>): void {
    this.collector = collector;
    this.keptUnits = 0;
  }

  drain(): void {
    const { reader } = this;
    try {
      while (reader.advance()) {
        this.keptUnits += excerptSize(reader.batch);
        if (this.keptUnits > MAX_KEPT_UNITS) {
          throw new TaglexError(
            'string-too-long',
            `The results take more than ${MAX_KEPT_UNITS} characters`,
          );
        }
        const { collector } = this;
        collector.readBatch(reader.batch);
        const { maxItems } = reader.settings;
        if (collector.count > maxItems) throw tooManyItems('links or URLs', maxItems);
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
}

export function collectFromInput<Result>(
  Class: CollectorClass<Result>,
  input: Input,
  options: LinkOptions | undefined,
): Result {
  const settings = resolveOptions(options);
  const reader = Reader.ofWhole(input, settings, Class.job);
  const collection = new Collection(new Class(reader, options), reader);
  reader.onRestart = () => collection.restart(new Class(reader, options));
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
  const collection = new Collection(new Class(stream.reader, options), stream.reader);
  stream.reader.scanner.onText = onText;
  await stream.readAll(() => collection.drain());
  return collection.finish(address ?? stream.address);
}
