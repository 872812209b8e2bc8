import { ByteParts } from '../edits/byte-builder.js';
import { Splicer } from '../edits/splicer.js';
import { toBytes } from '../input/bytes.js';
import { resolveWithScripting, type Settings } from '../input/options.js';
import { isResponse } from '../input/stream.js';
import type { Input, Options, ResponseLike, Source } from '../input/types.js';
import { TextBuilder } from '../text/text-builder.js';
import {
  type Handlers,
  handlersFor,
  NO_DOCUMENT_RULES,
  Program,
  withDocumentHandlers,
} from './program.js';
import { rewriteResponse } from './response.js';
import { Run, Status } from './run.js';
import { createTransformStream, rewriteStream } from './streams.js';
import type {
  DocumentHandlers,
  ElementHandlers,
  WebResponse,
  WebStream,
  WebTransformStream,
} from './types.js';

const INPUTS = 'a Response, a stream, a string or bytes';

/** Edits HTML by handlers for selectors. One rewriter serves any number of documents, also at once. */
export class HTMLRewriter {
  /** @internal */
  private readonly settings: Settings;
  /** @internal */
  private readonly rules: Handlers[] = [];
  /** @internal */
  private document = NO_DOCUMENT_RULES;
  /** @internal */
  private compiled: Program | undefined = undefined;

  constructor(options?: Options) {
    this.settings = resolveWithScripting(options);
  }

  /** Throws `invalid-selector` for a selector that a start tag cannot decide. */
  on(selector: string, handlers: ElementHandlers): this {
    this.rules.push(handlersFor(selector, handlers));
    this.compiled = undefined;
    return this;
  }

  onDocument(handlers: DocumentHandlers): this {
    this.document = withDocumentHandlers(this.document, handlers);
    this.compiled = undefined;
    return this;
  }

  transform(input: ResponseLike): WebResponse;
  transform(input: string): string;
  transform(input: Uint8Array | ArrayBuffer): Uint8Array;
  transform(input: Source): WebStream;
  transform(input: Input | Source): Response | string | Uint8Array | ReadableStream {
    const { program, settings } = this;
    if (typeof input === 'string') return rewriteWhole(input, program, settings);
    if (!isSource(input)) return rewriteWhole(toBytes(input, INPUTS), program, settings);
    return isResponse(input)
      ? rewriteResponse(input, program, settings)
      : rewriteStream(input, program, settings);
  }

  /** For one document. It takes bytes or strings, and gives bytes. */
  toTransformStream(): WebTransformStream {
    return createTransformStream(this.program, this.settings);
  }

  /** @internal */
  private get program(): Program {
    this.compiled ??= new Program(this.rules, this.document);
    return this.compiled;
  }
}

function isSource(input: unknown): input is Source {
  const members = Object(input);
  return ['body', 'getReader', 'stream', Symbol.asyncIterator].some((member) => member in members);
}

function rewriteWhole(
  input: string | Uint8Array,
  program: Program,
  settings: Settings,
): string | Uint8Array {
  const run = new Run(
    program,
    Splicer.ofWhole(input, settings, program.job),
    Number.POSITIVE_INFINITY,
  );
  if (advanceAtOnce(run) === Status.Done) return run.take() ?? '';
  const text = new TextBuilder();
  const bytes = new ByteParts();
  for (let status = Status.Paused; ; status = advanceAtOnce(run)) {
    const part = run.take() ?? '';
    if (typeof part === 'string') text.append(part);
    else bytes.add(part);
    if (status === Status.Done) return typeof input === 'string' ? text.take() : bytes.join();
  }
}

function advanceAtOnce(run: Run): Status {
  const status = run.advance();
  if (status !== Status.Waiting) return status;
  // The handler goes on, and fails once it uses its token. This error is the one to report.
  run.awaited.then(undefined, () => {});
  run.stop();
  throw new TypeError(
    'A string or bytes are rewritten at once, so no handler may return a promise or add a stream. ' +
      'Pass a Response or a stream.',
  );
}
