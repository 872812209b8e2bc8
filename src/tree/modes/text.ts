// The insertion mode "text": the inside of a script, or of a raw-text or RCDATA element.

import type { TextMode } from '../../../assembly/layout.js';
import type { Name } from '../../../assembly/names.js';
import type { Builder, InsertionMode } from '../builder.js';

export function insertTextElement(builder: Builder, name: Name, textMode: TextMode): void {
  builder.insertElement(name);
  builder.token.scanner.setTextMode(textMode, name);
  builder.originalMode = builder.mode;
  builder.mode = inText;
}

function leave(builder: Builder): InsertionMode {
  builder.stack.pop();
  return builder.switchTo(builder.originalMode);
}

const inText: InsertionMode = {
  text(builder, data) {
    builder.insertText(data);
  },
  startTag() {
    // The tokenizer gives none in these text modes.
  },
  endTag: leave,
  leave,
};
