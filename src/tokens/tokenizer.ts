import { FieldWord, Head, Kind, Limit, TokenWord } from '../../assembly/layout.js';
import { Name } from '../../assembly/names.js';
import { requireString } from '../errors.js';
import { resolveOptions } from '../input/options.js';
import { Reader } from '../input/reader.js';
import type { Input, Options } from '../input/types.js';
import { NAMES, nameFromText } from '../kernel/names.js';
import { fieldsEnd, findField, firstField, isStartTag } from '../kernel/records.js';
import type { Scanner } from '../kernel/scanner.js';
import { decodeName } from '../text/decode.js';
import {
  readAttributeSpans,
  readData,
  readDoctype,
  readFieldName,
  readFieldValue,
  readSource,
  readTagName,
  readTarget,
  readText,
  readToken,
} from './read.js';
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

/** Stands for the input of an incremental tokenizer, and no caller can pass it. */
const LATER = new ArrayBuffer(0);

/** A cursor over a document's tokens. It makes a string or an object only when one is asked for. */
export class Tokenizer implements Iterable<Token> {
  readonly #reader: Reader;
  readonly #scanner: Scanner;
  /** V8 cannot inline a bound function that differs each time, and so has room for the getters. */
  readonly #advance: () => boolean;
  // Not `#` fields, since Node 24's mid-tier compiler makes a call for each store to one.
  private at = 0;
  /** The first word of the current record, or `Kind.None`. */
  private head: number = Kind.None;

  /** Bytes are read in place, so leave them unchanged while the tokenizer is in use. */
  constructor(input: Input, options?: Options) {
    this.#reader = new Reader(resolveOptions(options));
    this.#scanner = this.#reader.scanner;
    this.#advance = this.#reader.advance.bind(this.#reader);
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
    const scanner = this.#scanner;
    let at = this.at + TokenWord.Count;
    if (at >= scanner.length) {
      this.head = Kind.None;
      if (!this.#advance()) return false;
      at = 0;
    }
    this.at = at;
    this.head = scanner.tokens[at];
    return true;
  }

  /** On to the next start or self-closing tag, of this name if one is given. */
  nextTag(name?: string): boolean {
    const wanted = name === undefined ? undefined : lookUp(requireString('the name', name));
    while (this.next()) {
      if (!isStartTag(this.head)) continue;
      if (wanted === undefined) return true;
      if (this.head >> Head.NameShift !== wanted.name) continue;
      if (wanted.name !== Name.Unknown || this.name === wanted.text) return true;
    }
    return false;
  }

  get type(): Token['type'] {
    return TYPES[this.head & Head.KindMask];
  }

  /** The name of a tag or a doctype, the target of an instruction, or else ''. */
  get name(): string {
    // Tags and text take one path, since a branch between them is rarely predicted.
    return LISTED_NAMES[this.head >> Head.NameShift] ?? this.unlistedName;
  }

  /** The data of a text, a comment or an instruction, or else ''. */
  get data(): string {
    const kind = this.head & Head.KindMask;
    if (kind === Kind.Text)
      return readText(this.#annotated(), this.at, this.#scanner.tokens[this.at]);
    const hasData = kind === Kind.Comment || kind === Kind.Instruction;
    return hasData ? readData(this.#annotated(), this.at) : '';
  }

  /** The token's source text. */
  get raw(): string {
    if (this.head === Kind.None) return '';
    this.#scanner.loadText();
    return readSource(this.#scanner, this.at);
  }

  get start(): number {
    return this.#offset(TokenWord.Start);
  }

  get end(): number {
    return this.#offset(TokenWord.End);
  }

  /** The decoded value of one of a start tag's attributes. The name may be in any case. */
  attr(name: string): string | undefined {
    requireString('the name', name);
    if (!isStartTag(this.head)) return undefined;
    const wanted = lookUp(name);
    const scanner = this.#annotated();
    const field =
      wanted.name === Name.Unknown
        ? this.#findUnknownField(wanted.text)
        : findField(scanner, this.at, wanted.name);
    return field < 0 ? undefined : readFieldValue(scanner, field, scanner.fields[field]);
  }

  /** Where each of a start tag's attributes stands in the document. */
  attrSpans(): AttributeSpan[] {
    return isStartTag(this.head) ? readAttributeSpans(this.#annotated(), this.at) : [];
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

  #annotated(): Scanner {
    this.#scanner.annotate();
    return this.#scanner;
  }

  #offset(word: TokenWord): number {
    const scanner = this.#scanner;
    return this.head === Kind.None ? 0 : scanner.origin + scanner.tokens[this.at + word];
  }

  /** Not a `#` method, since calling one would make `name` too long for V8 to inline for certain. */
  private get unlistedName(): string {
    switch (this.head & Head.KindMask) {
      case Kind.None:
        return '';
      case Kind.Doctype:
        return readDoctype(this.#scanner, this.at).name ?? '';
      case Kind.Instruction:
        return readTarget(this.#scanner, this.at);
      default:
        return readTagName(this.#scanner, this.at, this.head);
    }
  }

  #findUnknownField(name: string): number {
    const scanner = this.#scanner;
    const end = fieldsEnd(scanner, this.at);
    for (let field = firstField(scanner, this.at); field < end; field += FieldWord.Count) {
      if (readFieldName(scanner, field, scanner.fields[field]) === name) return field;
    }
    return -1;
  }
}

interface WantedName {
  readonly text: string;
  readonly name: Name;
}

/** A program asks for the same few names over and over. */
const wantedNames = new Map<string, WantedName>();
const MAX_WANTED_NAMES = 256;

function lookUp(given: string): WantedName {
  let wanted = wantedNames.get(given);
  if (wanted === undefined) {
    const text = decodeName(given);
    wanted = { text, name: nameFromText(text) };
    if (wantedNames.size === MAX_WANTED_NAMES) wantedNames.clear();
    wantedNames.set(given, wanted);
  }
  return wanted;
}
