// One document's use of the kernel: it loads input into the window, and scans it batch by batch.
//
// Scanners share an instance. The one that used it last owns it and reads its records in place.
// When another needs it, the owner first copies out its state and whatever it has not read yet.

import {
  Area,
  Flag,
  Guide,
  Head,
  Limit,
  Size,
  StateWord,
  TokenWord,
  Want,
} from '../../assembly/layout.js';
import type { Name } from '../../assembly/names.js';
import { Kind, type Namespace } from '../../assembly/terms.js';
import { Budget } from '../budget.js';
import { sliceOf, viewOf } from '../built-ins.js';
import { TaglexError } from '../errors.js';
import { Batch } from './batch.js';
import { COPIES, RulesHost } from './host.js';
import { Lane, type Owner, takeKernel } from './instance.js';
import { Finish, type Job } from './jobs.js';
import { Snapshot } from './snapshot.js';
import { Window } from './window.js';

export interface ScanSettings {
  /** The context element's name in lower case, or '' for a whole document. */
  readonly contextName: string;
  readonly context: Name;
  readonly contextNamespace: Namespace;
  readonly scripting: boolean;
  readonly maxTokenSize: number;
  readonly maxItems: number;
  readonly isXhtml: boolean;
}

const MAX_BYTES_PER_UNIT = 3;
/** A document with more on its heap keeps the instance, or each turn would have to copy it all. */
const MOVABLE_HEAP = 128 * 1024;

export class Scanner implements Owner {
  readonly batch: Batch;
  readonly job: Job;
  budget: Budget;
  /** The batch is the last. */
  isFinished = false;
  /** Only an input that can be read again may take the shortcut. Set it before the first load. */
  guide: Guide = Guide.Rules;
  /** Why nothing follows the batch, if the reason is not the end of the input. */
  failure: TaglexError | undefined = undefined;
  sawInvalidBytes = false;
  /** The most units of a load. */
  loadSize: number = Limit.Load;
  /** The offset where the unfinished token starts. After the last batch, that is a tag cut short. */
  scannedEnd = 0;
  /** Hears all of the document's text, in order. */
  onText: ((text: string) => void) | undefined = undefined;

  private readonly settings: ScanSettings;
  private readonly window = new Window();
  private rulesHost: RulesHost | undefined = undefined;
  private isLastLoad = false;
  private loadedUnits = 0;
  /** What `onText` has heard does not come again after a restart. */
  private heardUnits = 0;
  private startsInWindow = true;
  /** Words of tokens that were given out before a restart, or that have been so far. */
  private givenWords = 0;
  private wordsToSkip = 0;
  private snapshot: Snapshot | undefined = undefined;

  constructor(settings: ScanSettings, job: Job, budget = new Budget(settings.maxItems)) {
    this.settings = settings;
    this.job = job;
    this.budget = budget;
    this.batch = new Batch(this.window);
    this.batch.isExcerpt = job.finish >= Finish.Excerpt;
  }

  get host(): RulesHost {
    this.rulesHost ??= new RulesHost(this.window, this.budget, this.job.report);
    return this.rulesHost;
  }

  /** Units loaded so far. */
  get progress(): number {
    return this.loadedUnits;
  }

  /** The caller has the whole text, and will load just that. */
  useDocument(text: string): void {
    this.window.document = text;
  }

  // Each load takes what fits from `start` on, and returns where it stopped. `isClosed` says that
  // the input ends with what it was given.

  loadString(text: string, start: number, isClosed: boolean): number {
    const { length } = text;
    const end = Math.min(start + this.loadSize, length);
    const windowEnd = this.makeRoom();
    const { exports, views } = this.window.kernel;
    views.transfer.writeUtf16(sliceOf(text, start, end), Area.Wide + 2 * windowEnd);
    exports.loadUtf16(end - start);
    this.finishLoad(windowEnd, isClosed && end === length);
    return end;
  }

  /** With `onlyPlain`, it stops before the first byte whose meaning depends on the encoding. */
  loadBytes(bytes: Uint8Array, start: number, isClosed: boolean, onlyPlain: boolean): number {
    const windowEnd = this.makeRoom();
    const { exports, views } = this.window.kernel;
    let length = Math.min(bytes.length - start, this.loadSize);
    const part = length === bytes.length ? bytes : viewOf(bytes, start, length);
    views.bytes.set(part, Area.Narrow + windowEnd);
    if (onlyPlain) length = exports.countPlainBytes(length);
    const isLast = isClosed && start + length === bytes.length;
    if (onlyPlain) exports.loadPlainBytes(length);
    else exports.loadUtf8(length, isLast);
    this.sawInvalidBytes ||= views.state[StateWord.SawInvalidBytes] !== 0;
    this.finishLoad(windowEnd, isLast);
    return start + length;
  }

  /** Each of up to `loadSize` bytes, or of as many wider values, becomes one unit. */
  loadUnits(units: Uint8Array | Uint16Array, isLast: boolean): void {
    const windowEnd = this.makeRoom();
    const { exports, views } = this.window.kernel;
    views.state[StateWord.HasByteUnits] = 1;
    if (units.BYTES_PER_ELEMENT === 1) {
      views.bytes.set(units, Area.Narrow + windowEnd);
      exports.loadByteUnits(units.length);
    } else {
      new Uint16Array(views.bytes.buffer, Area.Wide).set(units, windowEnd);
      exports.loadUtf16(units.length);
    }
    this.finishLoad(windowEnd, isLast);
  }

  /** Units stand for bytes, after `markLength` that are not loaded. A batch's strings are decoded. */
  useByteUnits(decodeUnits: (units: string) => string, markLength: number): void {
    this.batch.decodeUnits = decodeUnits;
    this.host.useByteUnits(decodeUnits);
    this.window.origin += markLength;
  }

  /** Makes the batch of what has just been loaded. Returns false if the shortcut is in doubt. */
  scan(): boolean {
    const { budget, job } = this;
    const { kernel } = this.window;
    const allowance = budget.batchAllowance;
    try {
      budget.check(this.window.droppedFieldCount, 'attributes in one tag');
      if (kernel.exports.scan(allowance) === 0) return false;
      kernel.noticeGrowth();
      const { state } = kernel.views;
      budget.repeat(allowance - state[StateWord.Allowance], COPIES);
      this.isFinished = this.isLastLoad;
      this.startsInWindow = state[StateWord.TokenStart] >= 0;
      this.scannedEnd = this.window.origin + state[StateWord.TokenStart];
      this.enforceTokenSize();
      if (job.finish === Finish.Excerpt) kernel.exports.excerpt();
      else if (job.finish === Finish.Sift) this.sift();
    } catch (error) {
      this.release();
      this.failure = error as TaglexError;
      return true;
    }
    if (this.wordsToSkip > 0) this.skipGivenTokens();
    this.beginBatch();
    return true;
  }

  /** The edits that came with a batch of nodes. */
  edits(): Int32Array {
    const { kernel } = this.window;
    const { state } = kernel.views;
    return kernel.wordsBetween(state[StateWord.EditsStart], state[StateWord.EditsEnd]);
  }

  /** The batch has been read. After the last one, the kernel is free. */
  retire(): void {
    if (this.isFinished) {
      this.release();
      return;
    }
    this.batch.clear();
    if (this.startsInWindow) this.window.forget();
  }

  /** Gives up the document. */
  release(): void {
    const { kernel } = this.window;
    if (kernel.owner === this) kernel.owner = undefined;
    this.batch.clear();
    this.window.forget();
    this.isFinished = true;
    this.snapshot = undefined;
  }

  /** Goes back to the start, under the tree rules. Tokens that were given out do not come again. */
  restart(): void {
    this.release();
    this.guide = Guide.Rules;
    this.isFinished = false;
    this.window.origin = this.loadedUnits = 0;
    this.budget = new Budget(this.settings.maxItems);
    this.rulesHost = undefined;
    this.wordsToSkip = this.givenWords;
  }

  leave(): boolean {
    const { kernel } = this.window;
    if (kernel.views.state[StateWord.HeapTop] - Area.Heap > MOVABLE_HEAP) return false;
    if (this.batch.length > 0) this.batch.copyOut();
    if (this.isFinished) return true;
    this.slide();
    this.snapshot = new Snapshot(kernel);
    return true;
  }

  /** Returns the position where the next load goes. */
  private makeRoom(): number {
    const { window } = this;
    if (window.kernel.owner !== this) this.enter();
    const { state } = window.kernel.views;
    if (state[StateWord.End] > Limit.SlideAfter) this.slide();
    return state[StateWord.End];
  }

  private enter(): void {
    const kernel = takeKernel(this, this.guide === Guide.Names ? Lane.Searches : Lane.Documents);
    const { exports, views } = kernel;
    const { job, settings, snapshot } = this;
    this.window.kernel = kernel;
    if (kernel.tables !== job.tables) views.bytes.set(job.tables, Area.Wants);
    kernel.tables = job.tables;
    if (snapshot === undefined) {
      exports.reset(
        job.report,
        this.guide,
        settings.scripting,
        settings.isXhtml,
        settings.maxItems,
      );
      if (settings.contextName !== '')
        exports.enterContext(settings.context, settings.contextNamespace);
    } else {
      snapshot.restore(kernel);
      this.snapshot = undefined;
    }
  }

  private finishLoad(start: number, isLast: boolean): void {
    const { window } = this;
    const end = window.kernel.views.state[StateWord.End];
    this.isLastLoad = isLast;
    this.budget.earn(end - start);
    this.loadedUnits = window.origin + end;
    window.kernel.exports.prepare(isLast);
    if (this.onText === undefined || this.loadedUnits <= this.heardUnits) return;
    this.onText(window.readFromKernel(Math.max(start, this.heardUnits - window.origin), end));
    this.heardUnits = this.loadedUnits;
  }

  private slide(): void {
    const { state } = this.window.kernel.views;
    this.window.slide(this.job.finish !== Finish.Excerpt || this.mayBeExcerpted(state));
    this.startsInWindow = state[StateWord.TokenStart] >= 0;
  }

  /** For the unfinished token. The rules may ask about any text but that of a script or its like. */
  private mayBeExcerpted(state: Int32Array): boolean {
    const head = state[StateWord.Head];
    if ((head & Flag.Verbatim) === 0) return (head & Head.KindMask) !== Kind.Comment;
    const wants = this.job.textWants;
    const isReported = (wants & Want.Always) !== 0 || state[StateWord.OpenContent] > 0;
    return isReported && (wants & Want.Words) === 0;
  }

  private sift(): void {
    const { kernel } = this.window;
    kernel.exports.sift();
    kernel.noticeGrowth();
    this.batch.candidates = this.edits();
  }

  private beginBatch(): void {
    const { batch } = this;
    const { kernel } = this.window;
    const { state, tokens, reports } = kernel.views;
    const start = state[StateWord.BatchStart];
    const end = state[StateWord.BatchEnd];
    if (start === Area.Tokens) batch.begin(tokens, (end - start) >> 2);
    else
      batch.begin(
        start === Area.Reports ? reports : kernel.wordsBetween(start, end),
        (end - start) >> 2,
      );
    if (batch.isExcerpt) batch.takeFlags();
    else if (this.job.finish === Finish.Annotate && batch.length > 0) batch.annotate();
    if (this.guide === Guide.Shortcut && start === Area.Tokens) this.givenWords += batch.length;
  }

  private skipGivenTokens(): void {
    const { state } = this.window.kernel.views;
    const words = Math.min(this.wordsToSkip, (state[StateWord.BatchEnd] - Area.Tokens) >> 2);
    state[StateWord.BatchStart] += words * (Size.Token / TokenWord.Count);
    this.wordsToSkip -= words;
  }

  private enforceTokenSize(): void {
    const { exports, views } = this.window.kernel;
    const { state, tokens } = views;
    const limit = this.settings.maxTokenSize;
    const start =
      state[StateWord.TokenBytes] > 0 ? tokens[TokenWord.Start] : state[StateWord.TokenStart];
    if ((state[StateWord.End] - start) * MAX_BYTES_PER_UNIT <= limit) return;
    if (exports.cutAtOversizedToken(limit) === 0) return;
    const offset = this.window.origin + state[StateWord.TokenStart];
    this.isFinished = true;
    this.failure = new TaglexError(
      'token-too-large',
      `The token at offset ${offset} is larger than the limit of ${limit} bytes. ` +
        'The maxTokenSize option sets the limit.',
    );
  }
}
