// Token objects from the records of an annotated batch.

import { Kind } from '../../assembly/terms.js';
import type { AttributeView } from '../kernel/attributes.js';
import type { Batch } from '../kernel/batch.js';
import {
  dropRepeats,
  readAttributes,
  readData,
  readDoctype,
  readTagName,
  readTarget,
  readText,
} from '../kernel/read.js';
import { endAt, headAt, isVerbatim, kindOf, startAt } from '../kernel/records.js';
import type { AttributeSpan, Token } from './types.js';

export function spansOf(attributes: AttributeView): AttributeSpan[] {
  const spans = Array.from({ length: attributes.count }, (_, index) => ({
    name: attributes.nameText(index),
    start: attributes.nameStart(index),
    end: attributes.end(index),
    valueStart: attributes.valueStart(index),
    valueEnd: attributes.valueEnd(index),
  }));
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
