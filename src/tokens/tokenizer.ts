import { Limit } from '../../assembly/layout.js';
import { Name } from '../../assembly/names.js';
import { Kind } from '../../assembly/terms.js';
import { quote, requireString, TaglexError } from '../errors.js';
import { resolveOptions } from '../input/options.js';
import { Reader } from '../input/reader.js';
import type { Input, Options } from '../input/types.js';
import { AttributeView } from '../kernel/attributes.js';
import type { Batch } from '../kernel/batch.js';
import { lookUpName, NAMES } from '../kernel/names.js';
import { readData, readDoctype, readTagName, readTarget, readText } from '../kernel/read.js';
import {
  endAt,
  headAt,
  isStartTag,
  kindOf,
  nameOf,
  Stride,
  sourceAt,
  startAt,
} from '../kernel/records.js';
import { readToken, spansOf } from './read.js';
import type { AttributeSpan, Token } from './types.js';

/** By `Kind`. Where there is no token, the cursor reads as an empty text. */
const TYPES: readonly Token['type'][] = [
  'text',
  'text',
  'startTag',
  'selfClosingTag',
  'endTag',
  'comment',
  'doctype',
  'processingInstruction',
];

/** By `Name`, with nothing for an unknown one. */
const LISTED_NAMES = Array.from({ length: Limit.Names }, (_, name) =>
  name === Name.Unknown ? undefined : (NAMES[name] ?? ''),
);

/** What no tag name holds, and what plainly belongs to a selector. A custom name may hold `.` or `:`. */
const SELECTOR = /^[^a-z]|[\t\n\f\r />[\]#,+~*()]|^[a-z\d]+\./;

function notAName(text: string): TaglexError {
  return new TaglexError(
    'invalid-selector',
    `nextTag takes the name of a tag, not ${quote(text)}. For selectors, use parsePage of taglex/page.`,
  );
}

/** Stands for the input of an incremental tokenizer, and no caller can pass it. */
const LATER = new ArrayBuffer(0);

/** A cursor over a document's tokens. It makes a string or an object only when one is asked for. */
export class Tokenizer implements Iterable<Token> {
  readonly #reader: Reader;
  readonly #batch: Batch;
  readonly #view = new AttributeView();
  /** V8 cannot inline a bound function that differs each time, which keeps its callers short. */
  readonly #advance: () => boolean;
  /** A `#` would make `name` too long for V8 to inline for certain. */
  private readonly unlistedName: () => string;
  // Not `#` fields, since V8's mid-tier compiler makes a call for each store to one.
  private at = 0;
  /** @internal The head of the current record, or `Kind.None`. */
  head: number = Kind.None;
  /** Its parts, since V8 is sure to inline a getter only if that is short and calls nothing. */
  private kind: Kind = Kind.None;
  private known: Name = Name.Unknown;

  /** Bytes are read in place, so leave them unchanged while the tokenizer is in use. */
  constructor(input: Input, options?: Options) {
    this.#reader = new Reader(resolveOptions(options));
    this.#batch = this.#reader.batch;
    this.#advance = this.#reader.advance.bind(this.#reader);
    this.unlistedName = this.#readUnlistedName.bind(this);
    if (input !== LATER) this.#reader.setWhole(input);
  }

  /** A tokenizer that is fed by `write` and `close`. */
  static incremental(options?: Options): Tokenizer {
    return new Tokenizer(LATER, options);
  }

  /** Adds a chunk, cut anywhere. Its buffer may be reused as soon as this returns. */
  write(chunk: Input): void {
    this.#reader.write(chunk);
    this.#reader.keep();
  }

  /** Ends the input, so that `next` can give the last token. */
  close(): void {
    this.#reader.close();
  }

  /** On to the next token. False at the end, or when more input is needed. */
  next(): boolean {
    const batch = this.#batch;
    let at = this.at + Stride.Record;
    if (at >= batch.length) {
      this.head = this.kind = Kind.None;
      this.known = Name.Unknown;
      if (!this.#advance()) return false;
      at = 0;
    }
    this.at = at;
    const head = headAt(batch, at);
    this.head = head;
    this.kind = kindOf(head);
    this.known = nameOf(head);
    return true;
  }

  /** On to the next start or self-closing tag, of this name if one is given. */
  nextTag(name?: string): boolean {
    const wanted = name === undefined ? undefined : lookUpName(requireString('the name', name));
    if (wanted?.name === Name.Unknown && SELECTOR.test(wanted.text)) throw notAName(wanted.text);
    while (this.next()) {
      if (!isStartTag(this.head)) continue;
      if (wanted === undefined) return true;
      if (this.known !== wanted.name) continue;
      if (wanted.name !== Name.Unknown || this.name === wanted.text) return true;
    }
    return false;
  }

  /** Typed as any string too, or TypeScript would take it to stay the same across `next()`. */
  get type(): Token['type'] | (string & {}) {
    return TYPES[this.kind];
  }

  /** The name of a tag or a doctype, the target of an instruction, or else ''. */
  get name(): string {
    // Tags and text take one path, since a branch between them is rarely predicted.
    return LISTED_NAMES[this.known] ?? this.unlistedName();
  }

  /** The data of a text, a comment or an instruction, or else ''. */
  get data(): string {
    const { kind } = this;
    if (kind === Kind.Text)
      return readText(this.#annotated(), this.at, headAt(this.#batch, this.at));
    const hasData = kind === Kind.Comment || kind === Kind.Instruction;
    return hasData ? readData(this.#annotated(), this.at) : '';
  }

  /** The token's source text. */
  get raw(): string {
    if (this.head === Kind.None) return '';
    this.#batch.loadText();
    return sourceAt(this.#batch, this.at);
  }

  get start(): number {
    return this.head === Kind.None ? 0 : startAt(this.#batch, this.at);
  }

  get end(): number {
    return this.head === Kind.None ? 0 : endAt(this.#batch, this.at);
  }

  /** The decoded value of one of a start tag's attributes. The name may be in any case. */
  attr(name: string): string | undefined {
    requireString('the name', name);
    if (!isStartTag(this.head)) return undefined;
    const attributes = this.#attributes();
    const index = attributes.find(lookUpName(name));
    return index < 0 ? undefined : attributes.value(index);
  }

  /** Where each of a start tag's attributes stands in the document. */
  attrSpans(): AttributeSpan[] {
    return isStartTag(this.head) ? spansOf(this.#attributes()) : [];
  }

  /** The current token as plain data, which stays valid when the cursor moves on. */
  token(): Token {
    if (this.head === Kind.None) {
      throw new TypeError('Expected a current token: call token() only after next() returned true');
    }
    return readToken(this.#annotated(), this.at);
  }

  /** The remaining tokens that are complete. */
  [Symbol.iterator](): IterableIterator<Token> {
    const iterator: IterableIterator<Token> = {
      next: () =>
        this.next() ? { done: false, value: this.token() } : { done: true, value: undefined },
      [Symbol.iterator]: () => iterator,
    };
    return iterator;
  }

  #attributes(): AttributeView {
    return this.#view.show(this.#annotated(), this.at);
  }

  #annotated(): Batch {
    this.#batch.annotate();
    return this.#batch;
  }

  #readUnlistedName(): string {
    switch (this.kind) {
      case Kind.None:
        return '';
      case Kind.Doctype:
        return readDoctype(this.#batch, this.at).name ?? '';
      case Kind.Instruction:
        return readTarget(this.#batch, this.at);
      default:
        return readTagName(this.#batch, this.at, this.head);
    }
  }
}
