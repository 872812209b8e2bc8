// The content of a script, a style or their like has no escapes. New text in it is refused if the
// element would then end elsewhere, which the tokenizer itself is asked.

import type { Name } from '../../assembly/names.js';
import { DEFAULT_SETTINGS, type Settings } from '../input/options.js';
import { Reader } from '../input/reader.js';
import { NAMES } from '../kernel/names.js';
import { TextBuilder } from '../text/text-builder.js';
import { cannotHold, mayEndNoscript } from './syntax.js';

export class RawContent {
  readonly name: Name;
  /** The position after its start tag. */
  readonly start: number;
  /** As the output has it. */
  readonly text = new TextBuilder();
  hasNewText: boolean;

  constructor(name: Name, start: number, hasNewText: boolean) {
    this.name = name;
    this.start = start;
    this.hasNewText = hasNewText;
  }

  check(settings: Settings): void {
    const text = this.hasNewText ? this.text.take() : '';
    if (!text.includes('<')) return;
    const name = NAMES[this.name];
    if (mayEndNoscript(text, settings) || !endsAfter(name, text, settings))
      throw cannotHold(`The text of a ${name} element`, text);
  }
}

function endsAfter(name: string, text: string, { maxTokenSize }: Settings): boolean {
  const reader = Reader.ofWhole(`<${name}>${text}</${name}>`, {
    ...DEFAULT_SETTINGS,
    maxTokenSize,
  });
  const { events: tokens } = reader;
  const textStart = `<${name}>`.length;
  try {
    while (reader.advance()) {
      while (tokens.next())
        if (tokens.start === textStart)
          return tokens.end === textStart + text.length && tokens.isRaw;
    }
    return false;
  } finally {
    reader.release();
  }
}
