// A worker that reads the visitor's input, and returns what the page shows of it.

import { decodeHtml, extractLinks, Tokenizer } from 'taglex';
import { COLOURS } from './colours.js';
import { answerTask } from './tasks.js';

function colourOf(tokenizer) {
  switch (tokenizer.type) {
    case 'text':
      return tokenizer.token().verbatim ? 'verbatim' : 'text';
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
function colourSource(text) {
  const starts = [0];
  const colours = [COLOURS.indexOf('text')];
  const paintFrom = (start, colour) => {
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

answerTask((input) => {
  const text = typeof input === 'string' ? input : decodeHtml(input);
  return { text, size: new Blob([text]).size, links: extractLinks(text), ...colourSource(text) };
});
