// Runs an extractor over a whole input or a stream. It is the one place that starts again after doubt.

import { resolveOptions } from '../input/options.js';
import { Progress, Reader } from '../input/reader.js';
import { SourceReader } from '../input/stream.js';
import type { Input, Source } from '../input/types.js';
import type { Job } from '../kernel/jobs.js';
import { parseAddress } from '../resolve/resolve.js';
import { LiveDocument } from './live-document.js';
import type { LinkOptions } from './types.js';

export interface Extractor<Result> {
  /** Takes the events of one batch, by calling `next` of its document until that gives false. */
  read(): void;
  finish(): Result;
}

export interface Recipe<Result> {
  /** From `excerptJob`. */
  readonly job: Job;
  /** It may be called again for the same page, and then the first extractor is forgotten. */
  create(document: LiveDocument): Extractor<Result>;
}

export class Extraction<Result> {
  private readonly recipe: Recipe<Result>;
  private readonly reader: Reader;
  private readonly address: string | undefined;
  private extractor: Extractor<Result>;

  /** The reader must have the recipe's job. */
  constructor(recipe: Recipe<Result>, reader: Reader, address: string | undefined) {
    this.recipe = recipe;
    this.reader = reader;
    this.address = address;
    this.extractor = this.create();
  }

  drain(): void {
    const { reader } = this;
    try {
      for (let step = reader.step(); step < Progress.NeedsInput; step = reader.step()) {
        if (step === Progress.Restart) this.extractor = this.create();
        reader.budget.hold(0, reader.events.keptUnits, 'results');
        this.extractor.read();
      }
    } catch (error) {
      reader.release();
      throw error;
    }
  }

  finish(): Result {
    this.drain();
    return this.extractor.finish();
  }

  private create(): Extractor<Result> {
    return this.recipe.create(new LiveDocument(this.reader, this.address));
  }
}

export function extractFromInput<Result>(
  recipe: Recipe<Result>,
  input: Input,
  options: LinkOptions | undefined,
): Result {
  const reader = Reader.ofWhole(input, resolveOptions(options), recipe.job);
  return new Extraction(recipe, reader, parseAddress(options?.baseUrl)).finish();
}

/** `onText` hears all of the page's text. */
export async function extractFromSource<Result>(
  recipe: Recipe<Result>,
  source: Source,
  options: LinkOptions | undefined,
  onText?: (text: string) => void,
): Promise<Result> {
  const settings = resolveOptions(options);
  const address = parseAddress(options?.baseUrl);
  const stream = new SourceReader(source, settings, recipe.job);
  const extraction = new Extraction(recipe, stream.reader, address ?? stream.address);
  stream.reader.listen(onText);
  const gathering = recipe.job.hasShortcut ? stream.gather() : undefined;
  await stream.readAll(() => extraction.drain());
  const result = extraction.finish();
  gathering?.release();
  return result;
}
