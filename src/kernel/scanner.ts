// One document's use of the kernel: it loads input into the window, and scans it batch by batch.
//
// All scanners share one instance. The one that used it last owns it and reads its records in place.
// When another needs it, the owner first copies out its state and whatever it has not read yet.

import {
  Area,
  Limit,
  type Namespace,
  StateWord,
  type TextMode,
  TokenWord,
} from '../../assembly/layout.js';
import type { Name } from '../../assembly/names.js';
import { sliceOf, viewOf } from '../built-ins.js';
import { TaglexError } from '../errors.js';
import { Batch } from './batch.js';

export interface ScanSettings {
  readonly context: Name;
  readonly contextNamespace: Namespace;
  readonly scripting: boolean;
  readonly maxTokenSize: number;
  readonly maxItems: number;
  readonly isXhtml: boolean;
}

/** A tree builder. With one, each batch ends at a start tag that could switch the text mode. */
export interface Guide {
  allowsCdata(): boolean;
}

const MAX_BYTES_PER_UNIT = 3;

let owner: Scanner | undefined;

export class Scanner extends Batch {
  /** The batch ended early for the guide, so `scan` can go on without a load. */
  isPaused = false;
  /** The batch is the last. */
  isFinished = false;
  /** Why nothing follows the batch, if the reason is not the end of the input. */
  failure: TaglexError | undefined = undefined;
  sawInvalidBytes = false;
  /** Hears all of the document's text, in order. */
  onText: ((text: string) => void) | undefined = undefined;

  private readonly settings: ScanSettings;
  private readonly guide: Guide | undefined;
  private isLastLoad = false;
  /** The index in the document of the window's first unit, and of the end of its last. */
  private windowOrigin = 0;
  private loadedUnits = 0;
  private startsInWindow = true;
  private snapshot: Uint8Array | undefined = undefined;

  constructor(settings: ScanSettings, guide?: Guide) {
    super();
    this.settings = settings;
    this.guide = guide;
  }

  /** Units loaded so far. */
  get progress(): number {
    return this.loadedUnits;
  }

  // Each load takes what fits from `start` on, and returns where it stopped. `isClosed` says that
  // the input ends with what it was given.

  loadString(text: string, start: number, isClosed: boolean): number {
    const { exports, transfer } = this.kernel;
    const { length } = text;
    const end = Math.min(start + Limit.Load, length);
    const windowEnd = this.makeRoom();
    transfer.writeUtf16(sliceOf(text, start, end), Area.Wide + 2 * windowEnd);
    exports.loadUtf16(end - start);
    this.finishLoad(windowEnd, isClosed && end === length);
    return end;
  }

  /** With `onlyPlain`, it stops before the first byte whose meaning depends on the encoding. */
  loadBytes(bytes: Uint8Array, start: number, isClosed: boolean, onlyPlain: boolean): number {
    const { exports, state } = this.kernel;
    const windowEnd = this.makeRoom();
    let length = Math.min(bytes.length - start, Limit.Load);
    const part = length === bytes.length ? bytes : viewOf(bytes, start, length);
    this.kernel.bytes.set(part, Area.Narrow + windowEnd);
    if (onlyPlain) length = exports.countPlainBytes(length);
    const isLast = isClosed && start + length === bytes.length;
    if (onlyPlain) exports.loadPlainBytes(length);
    else exports.loadUtf8(length, isLast);
    this.sawInvalidBytes = state[StateWord.SawInvalidBytes] !== 0;
    this.finishLoad(windowEnd, isLast);
    return start + length;
  }

  scan(): void {
    const { exports, state } = this.kernel;
    this.isPaused = exports.scan(this.guide?.allowsCdata() ?? false) !== 0;
    this.isFinished = this.isLastLoad && !this.isPaused;
    this.begin(this.windowOrigin);
    this.startsInWindow = state[StateWord.TokenStart] >= 0;
    this.enforceTokenSize();
    this.length = state[StateWord.TokenBytes] >> 2;
  }

  /** For a guide, at the last token of a batch. Only an end tag of `name` ends the mode. */
  setTextMode(mode: TextMode, name: Name): void {
    this.kernel.exports.setTextMode(mode, name);
  }

  /** The batch has been read. After the last one, the kernel is free. */
  retire(): void {
    if (this.isFinished) this.release();
    else this.clear(this.startsInWindow);
  }

  /** Gives up the document. */
  release(): void {
    if (owner === this) owner = undefined;
    this.clear(true);
    this.isFinished = true;
    this.isPaused = false;
    this.snapshot = undefined;
  }

  /** Returns the position where the next load goes. */
  private makeRoom(): number {
    const { state } = this.kernel;
    if (owner !== this) this.takeKernel();
    if (state[StateWord.End] > Limit.SlideAfter) this.slide();
    return state[StateWord.End];
  }

  private finishLoad(start: number, isLast: boolean): void {
    const end = this.kernel.state[StateWord.End];
    this.isLastLoad = isLast;
    this.loadedUnits = this.windowOrigin + end;
    this.kernel.exports.prepare(isLast);
    this.onText?.(this.read(start, end));
  }

  private slide(): void {
    const { exports, state } = this.kernel;
    const tokenStart = state[StateWord.TokenStart];
    const distance = Math.max(tokenStart, state[StateWord.End] - Limit.Kept, 0);
    const cutsToken = tokenStart < distance;
    if (cutsToken) this.keepText(tokenStart, distance);
    exports.slide(distance);
    this.windowOrigin += distance;
    this.startsInWindow = !cutsToken;
    if (cutsToken) this.keepFields(tokenStart >= 0);
  }

  private enforceTokenSize(): void {
    const { exports, state, tokens } = this.kernel;
    const limit = this.settings.maxTokenSize;
    const start =
      state[StateWord.TokenBytes] > 0 ? tokens[TokenWord.Start] : state[StateWord.TokenStart];
    if ((state[StateWord.End] - start) * MAX_BYTES_PER_UNIT <= limit) return;
    if (exports.cutAtOversizedToken(limit) === 0) return;
    const offset = this.origin + state[StateWord.TokenStart];
    this.isFinished = true;
    this.failure = new TaglexError(
      'token-too-large',
      `The token at offset ${offset} is larger than the limit of ${limit} bytes. ` +
        'The maxTokenSize option sets the limit.',
    );
  }

  private takeKernel(): void {
    const { exports, bytes } = this.kernel;
    owner?.leaveKernel();
    owner = this;
    if (this.snapshot === undefined) {
      const { context, contextNamespace, scripting } = this.settings;
      exports.reset(context, contextNamespace, scripting, this.guide !== undefined);
    } else {
      bytes.set(this.snapshot, Area.NarrowOut);
      exports.transferState(true);
    }
  }

  private leaveKernel(): void {
    const { exports, bytes } = this.kernel;
    if (this.length > 0) this.copyOut();
    if (this.isFinished) return;
    this.slide();
    this.snapshot = bytes.slice(Area.NarrowOut, Area.NarrowOut + exports.transferState(false));
  }
}
