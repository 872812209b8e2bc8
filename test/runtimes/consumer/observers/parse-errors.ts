import { findParseErrors } from 'taglex/parse-errors';
import { bytesOf, SURROGATES } from '../inputs.js';

export function observe() {
  return {
    text: findParseErrors(`${SURROGATES}\u{1FFFE}&#x80;<svg><title>1 < 2<a b b`),
    bytes: findParseErrors(bytesOf('<p>\x93\xfa&zz;'), { encoding: 'shift_jis' }),
  };
}
