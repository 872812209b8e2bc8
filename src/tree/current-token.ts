// The token in hand: a place in the scanner's batch, read only as far as a rule asks.

import { Comment } from 'domhandler';
import { FieldWord, Flag, Head, Kind } from '../../assembly/layout.js';
import { Name } from '../../assembly/names.js';
import { fieldsEnd, findField, firstField } from '../kernel/records.js';
import type { Scanner } from '../kernel/scanner.js';
import { decodeLiteral } from '../text/decode.js';
import {
  readData,
  readFieldName,
  readFieldValue,
  readSource,
  readTagName,
  readTarget,
} from '../tokens/read.js';
import { AttributeMap, type Attributes, createInstruction } from './nodes.js';

export class CurrentToken {
  readonly scanner: Scanner;
  at = 0;
  head = 0;

  constructor(scanner: Scanner) {
    this.scanner = scanner;
  }

  get isSelfClosing(): boolean {
    return (this.head & Head.KindMask) === Kind.SelfClosingTag;
  }

  tagName(): string {
    return readTagName(this.scanner, this.at, this.head);
  }

  attributes(): Attributes {
    const { scanner, at } = this;
    const attributes = new AttributeMap();
    const end = fieldsEnd(scanner, at);
    const first = firstField(scanner, at);
    for (let field = first; field < end; field += FieldWord.Count) {
      const head = scanner.fields[field];
      const name = readFieldName(scanner, field, head);
      if ((head & Flag.MayRepeat) !== 0 && name in attributes) continue;
      const value = readFieldValue(scanner, field, head);
      // Most tags start with one of these two, and V8 inlines a first store that spells its name.
      if (field === first && head >> Head.NameShift === Name.Class) attributes.class = value;
      else if (field === first && head >> Head.NameShift === Name.Href) attributes.href = value;
      else attributes[name] = value;
    }
    return attributes;
  }

  attribute(name: Name): string | undefined {
    const { scanner, at } = this;
    const field = findField(scanner, at, name);
    if (field < 0) return undefined;
    return readFieldValue(scanner, field, scanner.fields[field]);
  }

  /** `data` is this token's text, or a part of it. */
  replaceNulls(data: string, replacement: string): string {
    return (this.head & Flag.Null) === 0 ? data : data.replaceAll('\0', replacement);
  }

  /** The node of a comment or a processing instruction. */
  toComment(): Comment {
    const { scanner, at, head } = this;
    const data = readData(scanner, at);
    if ((head & Head.KindMask) === Kind.Comment) return new Comment(data);
    const source = decodeLiteral(readSource(scanner, at).slice('<'.length, -'>'.length), head);
    return createInstruction(source, readTarget(scanner, at), data);
  }
}
