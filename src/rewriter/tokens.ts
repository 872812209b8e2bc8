// What handlers are given, besides elements. A token only notes edits, which are made afterwards.

import type { Splicer } from '../edits/splicer.js';
import type { Doctype as DoctypeParts } from '../kernel/document-mode.js';
import { decodeName } from '../text/names.js';
import { Edits, withPiece } from './content.js';
import { checkedComment, checkedTagName } from './syntax.js';
import type {
  Comment,
  Content,
  ContentOptions,
  Doctype,
  DocumentEnd,
  EndTag,
  Text,
} from './types.js';

export class Token {
  /** There are none until a handler makes one. */
  edits: Edits | undefined = undefined;
  isOver = false;

  /** Its own fields lead to the whole document. */
  toJSON(): object {
    return {};
  }

  protected check(): void {
    if (!this.isOver) return;
    throw new TypeError(
      'This token is no longer valid: it can be used only until its handler has returned',
    );
  }

  protected edit(): Edits {
    this.check();
    this.edits ??= new Edits();
    return this.edits;
  }
}

export class NodeToken extends Token {
  get removed(): boolean {
    this.check();
    return this.edits?.dropsStart === true;
  }

  before(content: Content, options?: ContentOptions): this {
    const edits = this.edit();
    edits.before = withPiece(edits.before, edits.piece(content, options));
    return this;
  }

  after(content: Content, options?: ContentOptions): this {
    const edits = this.edit();
    edits.after = withPiece(edits.after, edits.piece(content, options));
    return this;
  }

  replace(content: Content, options?: ContentOptions): this {
    const edits = this.edit();
    edits.replacement = [edits.piece(content, options)];
    return this.remove();
  }

  remove(): this {
    this.edit().dropsStart = true;
    return this;
  }
}

/** A run of text, or the empty chunk after it. The cursor stands on its event. */
export class TextToken extends NodeToken implements Text {
  private readonly splicer: Splicer;
  private readonly start: number;
  private readonly end: number;

  constructor(splicer: Splicer, start: number, end: number) {
    super();
    this.splicer = splicer;
    this.start = start;
    this.end = end;
  }

  get text(): string {
    return this.lastInTextNode ? '' : this.splicer.read(this.start, this.end);
  }

  get data(): string {
    return this.splicer.events.decoder()(this.text);
  }

  get lastInTextNode(): boolean {
    this.check();
    return this.start === this.end;
  }

  override toJSON(): object {
    return { text: this.text, lastInTextNode: this.lastInTextNode, removed: this.removed };
  }
}

export class CommentToken extends NodeToken implements Comment {
  newText: string | undefined = undefined;
  private readonly splicer: Splicer;
  private readonly start: number;
  private readonly end: number;

  /** The span is that of its text. */
  constructor(splicer: Splicer, start: number, end: number) {
    super();
    this.splicer = splicer;
    this.start = start;
    this.end = end;
  }

  get text(): string {
    this.check();
    return this.newText ?? this.splicer.read(this.start, this.end);
  }

  set text(text: string) {
    this.check();
    this.newText = checkedComment(String(text), this.splicer.settings);
  }

  override toJSON(): object {
    return { text: this.text, removed: this.removed };
  }
}

export class DoctypeToken extends NodeToken implements Doctype {
  readonly name: string | null;
  readonly publicId: string | null;
  readonly systemId: string | null;

  constructor({ name, publicId, systemId }: DoctypeParts) {
    super();
    this.name = name;
    this.publicId = publicId;
    this.systemId = systemId;
  }

  override toJSON(): object {
    return { name: this.name, publicId: this.publicId, systemId: this.systemId };
  }
}

/** It adds to the edits of its element. */
export class EndTagToken extends Token implements EndTag {
  private readonly sourceName: string;
  private readonly isXhtml: boolean;

  constructor(sourceName: string, edits: Edits, isXhtml: boolean) {
    super();
    this.sourceName = sourceName;
    this.edits = edits;
    this.isXhtml = isXhtml;
  }

  get name(): string {
    const name = this.edit().endName ?? this.sourceName;
    return this.isXhtml ? name : decodeName(name);
  }

  set name(name: string) {
    this.edit().endName = checkedTagName(String(name));
  }

  before(content: Content, options?: ContentOptions): this {
    const edits = this.edit();
    edits.appended = withPiece(edits.appended, edits.piece(content, options));
    return this;
  }

  after(content: Content, options?: ContentOptions): this {
    const edits = this.edit();
    edits.after = withPiece(edits.after, edits.piece(content, options));
    return this;
  }

  remove(): this {
    this.edit().dropsEnd = true;
    return this;
  }

  override toJSON(): object {
    return { name: this.name };
  }
}

export class DocumentEndToken extends Token implements DocumentEnd {
  append(content: Content, options?: ContentOptions): this {
    const edits = this.edit();
    edits.appended = withPiece(edits.appended, edits.piece(content, options));
    return this;
  }
}
