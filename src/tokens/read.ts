// Token objects from the records of an annotated batch.

import { Kind } from '../../assembly/layout.js';
import type { Batch } from '../kernel/batch.js';
import {
  dropRepeats,
  readAttributes,
  readData,
  readDoctype,
  readFieldName,
  readTagName,
  readTarget,
  readText,
} from '../kernel/read.js';
import {
  endAt,
  fieldsEnd,
  firstField,
  headAt,
  headOfField,
  isVerbatim,
  kindOf,
  nameEndOf,
  nameStartOf,
  Step,
  sourceBetween,
  startAt,
  valueEndOf,
  valueStartOf,
} from '../kernel/records.js';
import type { AttributeSpan, Token } from './types.js';

/** `before` is the character before a value. Without an `=`, that is the last of the name. */
export function isQuoted(hasEquals: boolean, before: string): boolean {
  return hasEquals && (before === '"' || before === "'");
}

export function readAttributeSpans(batch: Batch, at: number): AttributeSpan[] {
  const spans: AttributeSpan[] = [];
  for (let field = firstField(batch, at); field < fieldsEnd(batch, at); field += Step.Field) {
    const valueStart = valueStartOf(batch, field);
    const valueEnd = valueEndOf(batch, field);
    const before = sourceBetween(batch, valueStart - 1, valueStart);
    spans.push({
      name: readFieldName(batch, field, headOfField(batch, field)),
      start: nameStartOf(batch, field),
      end: valueEnd + (isQuoted(valueStart > nameEndOf(batch, field), before) ? 1 : 0),
      valueStart,
      valueEnd,
    });
  }
  return dropRepeats(spans);
}

export function readToken(batch: Batch, at: number): Token {
  const head = headAt(batch, at);
  const kind = kindOf(head);
  const start = startAt(batch, at);
  const end = endAt(batch, at);
  if (kind === Kind.Text) {
    return {
      type: 'text',
      data: readText(batch, at, head),
      verbatim: isVerbatim(head),
      start,
      end,
    };
  }
  if (kind > Kind.EndTag) return readRareToken(batch, at, start, end);
  const name = readTagName(batch, at, head);
  if (kind === Kind.EndTag) return { type: 'endTag', name, start, end };
  const attrs = readAttributes(batch, at);
  return { type: kind === Kind.StartTag ? 'startTag' : 'selfClosingTag', name, attrs, start, end };
}

function readRareToken(batch: Batch, at: number, start: number, end: number): Token {
  const kind = kindOf(headAt(batch, at));
  if (kind === Kind.Doctype) return { type: 'doctype', ...readDoctype(batch, at), start, end };
  const data = readData(batch, at);
  if (kind === Kind.Comment) return { type: 'comment', data, start, end };
  return { type: 'processingInstruction', target: readTarget(batch, at), data, start, end };
}
