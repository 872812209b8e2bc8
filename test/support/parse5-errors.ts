// The errors of parse5's tokenizer, when a full tree builder drives it.

import { Parser } from 'parse5';

const IS_ABOUT_INSTRUCTION = /question-mark|processing-instruction/;

/** Without those that parse5 lacks or has in their place, and in an order that both can have. */
export function comparableErrors(errors) {
  return errors
    .filter(({ code }) => !IS_ABOUT_INSTRUCTION.test(code))
    .map(({ code, start }) => `${start} ${code}`)
    .sort();
}

export function oracleErrors(html, { scripting = false } = {}) {
  const errors = [];
  const onParseError = ({ code, startOffset }) => errors.push({ code, start: startOffset });
  const parser = new Parser({ scriptingEnabled: scripting, onParseError });
  // This is where the tree builder reports its own.
  parser._err = () => {};
  parser.tokenizer.write(html, true);
  return comparableErrors(errors);
}
