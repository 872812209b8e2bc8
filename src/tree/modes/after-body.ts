// The insertion modes "after body" and "after after body".

import { Name } from '../../../assembly/names.js';
import type { Builder, InsertionMode } from '../builder.js';
import { isWhitespace } from '../whitespace.js';
import { inBody } from './in-body.js';

function text(builder: Builder, data: string): void {
  if (!isWhitespace(data)) builder.mode = inBody;
  inBody.text(builder, data);
}

function startTag(builder: Builder, name: Name): void {
  if (name !== Name.Html) builder.mode = inBody;
  inBody.startTag(builder, name);
}

function endTag(builder: Builder, name: Name): void {
  builder.switchTo(inBody).endTag(builder, name);
}

export const afterBody: InsertionMode = {
  text,
  startTag,
  endTag(builder, name) {
    if (name !== Name.Html) endTag(builder, name);
    else if (builder.context === undefined) builder.mode = afterAfterBody;
  },
};

export const afterAfterBody: InsertionMode = { text, startTag, endTag };
