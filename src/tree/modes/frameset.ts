// The insertion modes "in frameset", "after frameset" and "after after frameset".

import { Name } from '../../../assembly/names.js';
import type { Builder, InsertionMode } from '../builder.js';
import { keepWhitespace } from '../whitespace.js';
import { inBody } from './in-body.js';

function text(builder: Builder, data: string): void {
  builder.insertText(keepWhitespace(data));
}

function startTag(builder: Builder, name: Name): void {
  if (name === Name.Html || name === Name.Noframes) inBody.startTag(builder, name);
}

export const inFrameset: InsertionMode = {
  text,

  startTag(builder, name) {
    if (name === Name.Frameset) builder.insertElement(name);
    else if (name === Name.Frame) builder.insertVoid(name);
    else startTag(builder, name);
  },

  endTag(builder, name) {
    const { stack } = builder;
    if (name !== Name.Frameset || !stack.has(name)) return;
    stack.pop();
    if (builder.context === undefined && !stack.has(name)) builder.mode = afterFrameset;
  },
};

const afterFrameset: InsertionMode = {
  text,
  startTag,
  endTag(builder, name) {
    if (name === Name.Html) builder.mode = afterAfterFrameset;
  },
};

export const afterAfterFrameset: InsertionMode = {
  text(builder, data) {
    inBody.text(builder, keepWhitespace(data));
  },
  startTag,
  endTag() {
    // All are ignored.
  },
};
