// A worker that decodes the visitor's input, and colours it by token.

import { decodeHtml, type EncodingChoice, encodingOf, type Options, Tokenizer } from 'taglex';
import { COLOURS, type Colour } from './colours.js';
import { answerTask } from './tasks.js';

export interface Content {
  html: string | ArrayBuffer;
  options: Options;
}

interface Decoding {
  text: string;
  /** In bytes: a file's own, or a string's as UTF-8. */
  size: number;
  encoding?: EncodingChoice;
  warnings: string[];
}

interface Colouring {
  tokenCount: number;
  /** For each code unit, an index into `COLOURS`. */
  colours: Uint8Array;
}

export type Reading = Decoding & Colouring;

/** Before its first tag, a page in a misread wide encoding has zeros and a broken mark. */
const MARKUP_START = /^[\s\0\uFFFD]*</;
const CONTROL = /[^\P{Cc}\s]/gu;
const SNIFFED_LENGTH = 64 * 1024;
/** Compressed data has about ten times this share of control characters. */
const BINARY_SHARE = 0.01;

function isBinary(text: string): boolean {
  const start = text.slice(0, SNIFFED_LENGTH);
  const controlCount = start.match(CONTROL)?.length ?? 0;
  return !MARKUP_START.test(start) && controlCount > BINARY_SHARE * start.length;
}

function decode({ html, options }: Content): Decoding {
  const warnings: string[] = [];
  if (typeof html === 'string') return { text: html, size: new Blob([html]).size, warnings };
  const text = decodeHtml(html, { ...options, onWarning: ({ message }) => warnings.push(message) });
  if (isBinary(text)) throw new Error('It holds binary data, not HTML.');
  return { text, size: html.byteLength, encoding: encodingOf(html, options), warnings };
}

function colourOf(tokenizer: Tokenizer): Colour {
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

function colourSource(text: string, options: Options): Colouring {
  const colours = new Uint8Array(text.length);
  const paint = (colour: Colour, start: number, end: number): void => {
    colours.fill(COLOURS.indexOf(colour), start, end);
  };
  const tokenizer = new Tokenizer(text, options);
  let tokenCount = 0;
  for (; tokenizer.next(); tokenCount++) {
    paint(colourOf(tokenizer), tokenizer.start, tokenizer.end);
    for (const { start, end, valueStart, valueEnd } of tokenizer.attrSpans()) {
      paint('attribute', start, end);
      paint('value', valueStart, valueEnd);
    }
  }
  return { tokenCount, colours };
}

answerTask((content: Content): Reading => {
  const decoding = decode(content);
  return { ...decoding, ...colourSource(decoding.text, content.options) };
});
