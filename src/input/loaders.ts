// What stands between the chunks that a caller gives and the scanner's loads.

import { Limit } from '../../assembly/layout.js';
import type { Scanner } from '../kernel/scanner.js';
import { TextBuilder } from '../text/text-builder.js';
import { ByteQueue, NO_BYTES } from './bytes.js';
import { Decoder, isAsciiCompatible } from './decoder.js';
import {
  type Choice,
  choiceAtStart,
  choiceForWhole,
  DeclarationSearch,
  showsMark,
} from './encoding-choice.js';
import type { Settings } from './options.js';
import type { Warning } from './types.js';
import { invalidBytesWarning, wideEncodingWarning } from './warnings.js';

export class StringLoader {
  private text: string;
  private start = 0;
  /** Chunks wait apart from `text`, since reading a joined string copies all of it. */
  private readonly waiting = new TextBuilder();

  constructor(text: string) {
    this.text = text;
  }

  get isEmpty(): boolean {
    return this.start === this.text.length && this.waiting.length === 0;
  }

  push(chunk: string): void {
    this.waiting.append(chunk);
  }

  /** Returns false if there is nothing to load until more input comes. */
  load(scanner: Scanner, isClosed: boolean): boolean {
    if (this.start === this.text.length) {
      this.text = this.waiting.take();
      this.start = 0;
      if (this.text === '' && !isClosed) return false;
    }
    this.start = scanner.loadString(this.text, this.start, isClosed && this.waiting.length === 0);
    return true;
  }
}

/** Another way to load bytes once their encoding is settled: see byte-units.ts. */
export interface UnitLoader {
  readonly sawInvalidBytes: boolean;
  load(scanner: Scanner, queue: ByteQueue, isClosed: boolean): boolean;
}

/** Hears of the encoding before any byte is loaded that depends on it, and may take over from there. */
export type ChooseLoader = (encoding: string, hasMark: boolean) => UnitLoader | undefined;

/**
 * Plain ASCII goes to the scanner whether or not the encoding is settled. The first other byte waits
 * until it is. From there UTF-8 goes on straight to the scanner, and the rest through a decoder.
 */
export class ByteLoader {
  private readonly settings: Settings;
  /** All the input, if it came at once. Then `<meta>` is looked for only when it matters. */
  private readonly whole: Uint8Array | undefined;
  private readonly queue = new ByteQueue();
  private search: DeclarationSearch | undefined = undefined;
  /** Once it is settled. */
  choice: Choice | undefined = undefined;
  private hasBegun = false;
  private needsEncoding = false;
  private decoder: Decoder | undefined = undefined;
  private decoded: StringLoader | undefined = undefined;
  private isDecoded = false;
  private suspicion: Warning | undefined = undefined;
  private readonly chooseLoader: ChooseLoader | undefined;
  private units: UnitLoader | undefined = undefined;
  hasWarned = false;

  constructor(settings: Settings, whole: Uint8Array | undefined, chooseLoader?: ChooseLoader) {
    this.chooseLoader = chooseLoader;
    this.settings = settings;
    this.whole = whole;
    if (whole !== undefined) this.queue.push(whole);
  }

  push(chunk: Uint8Array): void {
    this.queue.push(chunk);
    if (this.hasBegun) this.search?.write(chunk);
    else if (showsMark(this.queue.bytes)) this.begin();
  }

  keep(): void {
    this.queue.keep();
  }

  /** Decides on the encoding with the input so far. */
  settle(): string {
    if (!this.hasBegun) this.begin();
    if (this.choice === undefined)
      this.settleOn(this.search?.close() ?? choiceForWhole(this.whole ?? NO_BYTES, this.settings));
    return (this.choice as Choice).name;
  }

  load(scanner: Scanner, isClosed: boolean): boolean {
    const { queue } = this;
    if (queue.isEmpty) queue.clear();
    if (!this.hasBegun) {
      if (!isClosed) return false;
      this.begin();
    }
    const { search } = this;
    if (isClosed ? this.needsEncoding || search !== undefined : search?.isOver) this.settle();
    if (this.units !== undefined) return this.units.load(scanner, queue, isClosed);
    const onlyPlain = this.choice === undefined;
    if (this.choice !== undefined && this.choice.name !== 'utf-8')
      return this.loadDecoded(scanner, this.choice.name, isClosed);
    if ((onlyPlain && this.needsEncoding) || (queue.isEmpty && !isClosed)) return false;
    const fullEnd = Math.min(queue.start + scanner.loadSize, queue.bytes.length);
    queue.start = scanner.loadBytes(queue.bytes, queue.start, isClosed, onlyPlain);
    this.needsEncoding = queue.start < fullEnd;
    return true;
  }

  /** Gives the document's one warning, once there is cause for it. */
  warn(scanner: Scanner): void {
    if (this.hasWarned) return;
    const isInvalid = scanner.sawInvalidBytes || (this.units ?? this.decoder)?.sawInvalidBytes;
    const warning =
      this.suspicion ??
      (isInvalid ? invalidBytesWarning(this.settle(), this.choice?.source === 'bom') : undefined);
    if (warning === undefined) return;
    this.hasWarned = true;
    this.settings.onWarning?.(warning);
  }

  private settleOn(choice: Choice): void {
    this.choice = choice;
    this.search = undefined;
    this.units = this.chooseLoader?.(choice.name, choice.source === 'bom');
  }

  private begin(): void {
    const { bytes } = this.queue;
    this.hasBegun = true;
    const choice = choiceAtStart(bytes, this.settings);
    this.suspicion = wideEncodingWarning(bytes, this.settings);
    if (choice !== undefined) {
      this.settleOn(choice);
      return;
    }
    this.needsEncoding = !isAsciiCompatible(this.settings.defaultEncoding);
    if (this.whole !== undefined) return;
    this.search = new DeclarationSearch(this.settings);
    this.search.write(bytes);
  }

  /** Decodes a load's worth at a time, since V8 gives each large string fresh pages of memory. */
  private loadDecoded(scanner: Scanner, encoding: string, isClosed: boolean): boolean {
    this.decoder ??= new Decoder(encoding);
    this.decoded ??= new StringLoader('');
    while (this.decoded.isEmpty && !this.isDecoded && (isClosed || !this.queue.isEmpty)) {
      const bytes = this.queue.take(Limit.Load);
      this.isDecoded = isClosed && this.queue.isEmpty;
      this.decoded.push(this.decoder.decode(bytes, this.isDecoded));
    }
    return this.decoded.load(scanner, this.isDecoded);
  }
}
