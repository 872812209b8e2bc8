// A worker that reads the visitor's input, and returns what the page shows of it.

import { decodeHtml, extractLinks, type Link, Tokenizer } from 'taglex';
import { COLOURS } from './colours.js';
import { answerTask } from './tasks.js';

interface Colouring {
  tokenCount: number;
  starts: Int32Array;
  colours: Uint8Array;
}

export interface Analysis extends Colouring {
  text: string;
  size: number;
  links: Link[];
}

function colourOf(tokenizer: Tokenizer): string {
  switch (tokenizer.type) {
    case 'text': {
      const token = tokenizer.token();
      return token.type === 'text' && token.verbatim ? 'verbatim' : 'text';
    }
    case 'comment':
      return 'comment';
    case 'doctype':
    case 'processingInstruction':
      return 'declaration';
    default:
      return 'tag';
  }
}

/** Span `n` starts at `starts[n]` and ends where the next starts, so that no character is left out. */
function colourSource(text: string): Colouring {
  const starts = [0];
  const colours = [COLOURS.indexOf('text')];
  const paintFrom = (start: number, colour: string): void => {
    starts.push(start);
    colours.push(COLOURS.indexOf(colour));
  };
  const tokenizer = new Tokenizer(text);
  let tokenCount = 0;
  for (; tokenizer.next(); tokenCount++) {
    paintFrom(tokenizer.start, colourOf(tokenizer));
    for (const { start, end, valueStart, valueEnd } of tokenizer.attrSpans()) {
      paintFrom(start, 'attribute');
      paintFrom(valueStart, 'value');
      paintFrom(valueEnd, 'attribute');
      paintFrom(end, 'tag');
    }
  }
  return { tokenCount, starts: Int32Array.from(starts), colours: Uint8Array.from(colours) };
}

answerTask((input: string | ArrayBuffer): Analysis => {
  const text = typeof input === 'string' ? input : decodeHtml(input);
  return { text, size: new Blob([text]).size, links: extractLinks(text), ...colourSource(text) };
});
