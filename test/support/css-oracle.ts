// The URLs of CSS, from the tokens of @csstools/css-tokenizer.

import { TokenType, tokenize } from '@csstools/css-tokenizer';

const BLANKS = [TokenType.Whitespace, TokenType.Comment];
const PRELUDE_ENDS = [TokenType.Semicolon, TokenType.OpenCurly, TokenType.CloseCurly];

/** Browsers take all that is beyond ASCII as part of a name. The library leaves out symbols. */
const SYMBOL = /[\x80-\xb6\xb8-\xbf]/g;
const LETTERS = 0x400;
const shifted = (by) => (character) => String.fromCharCode(character.charCodeAt(0) + by);

export function oracleCssUrls(css) {
  const urls = [];
  const functions = [];
  let prelude;
  for (const [type, , , , data] of tokenize({ css: css.replace(SYMBOL, shifted(LETTERS)) })) {
    if (BLANKS.includes(type)) continue;
    const name = String(data?.value).toLowerCase();
    const holder = functions.at(-1) ?? '';
    const holdsString =
      /^(?:url|(?:-webkit-)?image-set)$/.test(holder) || prelude?.name === 'import';
    if (holder === 'url') functions[functions.length - 1] = '';
    if (type === TokenType.URL || (type === TokenType.String && holdsString)) {
      if (prelude === undefined || prelude.name === 'import') urls.push(data.value);
      if (prelude !== undefined) prelude.name = '';
    } else if (type === TokenType.Function || type === TokenType.OpenParen) {
      functions.push(name);
    } else if (type === TokenType.CloseParen) {
      if (prelude?.depth === functions.length) prelude = undefined;
      functions.pop();
    } else if (PRELUDE_ENDS.includes(type)) {
      prelude = undefined;
    } else if (type === TokenType.AtKeyword && /^(?:import|namespace|supports)$/.test(name)) {
      prelude ??= { name, depth: functions.length };
    }
  }
  return urls
    .map((url) => url.replace(/[\u0480-\u04bf]/g, shifted(-LETTERS)))
    .filter((url) => !/^[\t\n\f\r ]*(?:#|$)/.test(url));
}
