// The insertion mode "in body". Its start and end tags have a file each.

import type { InsertionMode } from '../builder.js';
import { isWhitespace } from '../whitespace.js';
import { endTagInBody } from './in-body-end-tags.js';
import { startTagInBody } from './in-body-start-tags.js';

export const inBody: InsertionMode = {
  text(builder, source) {
    const data = builder.token.replaceNulls(source, '');
    if (data === '') return;
    builder.reconstructFormatting();
    builder.insertText(data);
    builder.framesetOk &&= isWhitespace(data);
  },
  startTag: startTagInBody,
  endTag: endTagInBody,
};
