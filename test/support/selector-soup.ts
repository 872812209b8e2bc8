// Random selectors, and tag soup that they often match.

import * as fc from 'fast-check';

const split = (text) => text.trim().split(/\s+/);
const joined = (part, maxLength, separator = '', minLength = 1) =>
  fc.array(part, { minLength, maxLength, size: 'max' }).map((parts) => parts.join(separator));

const NAMES = split(`div p a b li x-y svg foreignObject math template table td form input select
  option optgroup datalist fieldset legend button`);
const ATTRIBUTES = [
  ...split(`id=k id=K class=k class=K href=k xlink:href=k lang=en lang=EN-us lang xml:lang=fr
  type=radio type=CHECKBOX viewBox=k data-k=k-k checked selected disabled multiple size=2 name=k
  form=k`),
  ...['class="j k"', 'type=radio checked name=k', 'data-k="&lt;k&nbsp;"'],
];

/** A few kinds at a time meet more. */
export const selectorSoup = fc
  .tuple(
    fc.boolean(),
    fc.shuffledSubarray(NAMES, { minLength: 2, maxLength: 6 }),
    fc.shuffledSubarray(ATTRIBUTES, { minLength: 2, maxLength: 6 }),
  )
  .chain(([hasDoctype, names, attributes]) => {
    const name = fc.constantFrom(...names);
    const start = fc
      .tuple(name, joined(fc.constantFrom(...attributes), 2, ' ', 0))
      .map((parts) => `<${parts.join(' ')}>`);
    const end = name.map((each) => `</${each}>`);
    const piece = fc.oneof(start, start, start, end, end, fc.constantFrom('x', ' ', '<!--c-->'));
    return joined(piece, 40).map((html) => (hasDoctype ? `<!doctype html>${html}` : html));
  });

const SIMPLE = split(`#k #K .k .j [href] [*|href] [lang|=en] [type=checkbox] [viewbox] [data-k^=k]
  [data-k$=k] [data-k*="<"] [class~=k] [class="k"i] :root :scope :empty :link :checked :disabled :enabled
  :lang(en) :lang(fr) :first-child :last-child :only-child :first-of-type :last-of-type :only-of-type
  :nth-of-type(2) :nth-last-of-type(odd) :nth-child(even) :nth-last-child(-n+2)`);
const COMBINATORS = [' ', ' ', ' > ', ' + ', ' ~ '];

function listOf(depth, mayHave, isRelative = false) {
  const calls = [];
  if (depth > 0) {
    const opening = fc.constantFrom(':is(', ':not(', ':nth-child(odd of ', ':nth-last-child(1 of ');
    calls.push(fc.tuple(opening, listOf(depth - 1, mayHave)).map((parts) => `${parts.join('')})`));
    if (mayHave) calls.push(listOf(depth - 1, false, true).map((list) => `:has(${list})`));
  }
  const type = fc.oneof(fc.constant('*'), fc.constantFrom(...NAMES));
  const simple = fc.oneof(fc.constantFrom(...SIMPLE), ...calls);
  const compound = fc.oneof(
    type,
    simple,
    fc.tuple(type, simple).map((parts) => parts.join('')),
  );
  const link = fc.tuple(fc.constantFrom(...COMBINATORS), compound).map((parts) => parts.join(''));
  const complex = fc.tuple(isRelative ? link : compound, joined(link, 2, '', 0));
  return joined(
    complex.map((parts) => parts.join('')),
    2,
    ', ',
  );
}

export const randomSelector = listOf(2, true);
export const SIMPLE_SELECTORS = [...NAMES, ...SIMPLE];

/** Most are wrong. */
export const selectorScraps = joined(
  fc.constantFrom(
    ...split(String.raw`a b * . # - 1 2n n + > ~ , [ ] = ^= | "x" ' i ( ) : \31 \ é /**/ :not( :has(
    :nth-child( :lang( odd of :root .b [a`),
    ...[' ', ' ', '\n'],
  ),
  6,
);
