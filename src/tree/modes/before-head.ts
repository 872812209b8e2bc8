// The insertion modes "initial", "before html" and "before head".

import { Name } from '../../../assembly/names.js';
import type { DoctypeToken } from '../../tokens/types.js';
import type { Builder, InsertionMode } from '../builder.js';
import { createDoctype, documentModeOf } from '../doctype.js';
import { dropLeadingWhitespace } from '../whitespace.js';
import { inBody } from './in-body.js';
import { impliesBody, inHead } from './in-head.js';

export function takeDoctype(builder: Builder, doctype: DoctypeToken): void {
  builder.insertNode(createDoctype(doctype));
  builder.document['x-mode'] = documentModeOf(doctype);
  builder.mode = beforeHtml;
}

/** The three differ only in what they imply, and in the start tags that they take themselves. */
function earlyMode(
  leave: (builder: Builder) => InsertionMode,
  takeStartTag: (builder: Builder, name: Name) => boolean,
): InsertionMode {
  return {
    text(builder, data) {
      const rest = dropLeadingWhitespace(data);
      if (rest !== '') leave(builder).text(builder, rest);
    },
    startTag(builder, name) {
      if (!takeStartTag(builder, name)) leave(builder).startTag(builder, name);
    },
    endTag(builder, name) {
      const moves = builder.mode === initial || name === Name.Head || impliesBody(name);
      if (moves) leave(builder).endTag(builder, name);
    },
    leave,
  };
}

export const initial: InsertionMode = earlyMode(
  (builder) => {
    builder.document['x-mode'] = 'quirks';
    return builder.switchTo(beforeHtml);
  },
  () => false,
);

const beforeHtml: InsertionMode = earlyMode(
  (builder) => {
    builder.insertImplied(Name.Html);
    return builder.switchTo(beforeHead);
  },
  (builder, name) => {
    if (name !== Name.Html) return false;
    builder.insertElement(name);
    builder.mode = beforeHead;
    return true;
  },
);

export const beforeHead: InsertionMode = earlyMode(
  (builder) => {
    builder.head = builder.insertImplied(Name.Head).element;
    return builder.switchTo(inHead);
  },
  (builder, name) => {
    if (name === Name.Html) inBody.startTag(builder, name);
    if (name !== Name.Head) return name === Name.Html;
    builder.head = builder.insertElement(name).element;
    builder.mode = inHead;
    return true;
  },
);
