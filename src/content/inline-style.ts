// The few properties of a `style` attribute that change what a reader gets.

import { detach } from '../text/own-strings.js';

/** By property: its valid values. A browser passes over a declaration with any other. */
const VALUES = {
  display:
    /^(?:none|contents|block|inline(?:-block|-flex|-grid|-table)?|flow(?:-root)?|flex|grid|list-item|math|ruby(?:-text)?|table(?:-caption|-cell|-column|-row|-(?:column|footer|header|row)-group)?|-webkit-(?:inline-)?(?:box|flex))(?: [a-z -]+)?$/,
  'white-space':
    /^(?:normal|nowrap|pre|pre-wrap|pre-line|break-spaces|(?:collapse|preserve|preserve-breaks)(?: (?:no)?wrap)?)$/,
  'font-weight': /^(?:normal|bold|bolder|lighter|\d+)$/,
  'font-style': /^(?:normal|italic|oblique\b.*)$/,
  'text-decoration': /./,
  'text-align': /^(?:left|center|right|start|end|justify)$/,
  'user-select': /^[a-z]+$/,
  width: /./,
  height: /./,
};

type Property = keyof typeof VALUES;
/** In lower case. */
export type Style = Readonly<Declared>;
type Declared = Partial<Record<Property, string>>;

const GLOBAL_VALUE = /^(?:inherit|initial|unset|revert(?:-layer)?)$/;
/** A longhand stands for its shorthand. */
const DECLARATION = /^ ?([a-z-]+?)(?:-collapse|-line)? ?: ?(.*?) ?(! ?important ?)?$/;
const PUNCTUATION = /[;"'()\\]|\/\*/g;
const SPACES = /\s+/g;
/** Of a declaration with its comments and strings left out. None of those above comes near it. */
const LONGEST_DECLARATION = 256;
const NO_STYLE: Style = {};
const LONGEST_KNOWN = 128;
const MOST_KNOWN = 128;

/** A page has the same few again and again, such as `display:none`. */
const known = new Map<string, Style>();

/** It reads nothing unless the attribute has a match of `mention`. */
export function readStyle(attribute: string | undefined, mention: RegExp): Style {
  if (attribute === undefined || !mention.test(attribute)) return NO_STYLE;
  if (attribute.length > LONGEST_KNOWN) return parseStyle(attribute);
  let style = known.get(attribute);
  if (style === undefined) {
    const copy = detach(attribute);
    style = parseStyle(copy);
    if (known.size === MOST_KNOWN) known.clear();
    known.set(copy, style);
  }
  return style;
}

function parseStyle(attribute: string): Style {
  const style: Declared = {};
  const important: Declared = {};
  forEachDeclaration(attribute, (declaration) => {
    const [, name = '', value, isImportant] =
      DECLARATION.exec(declaration.replace(SPACES, ' ').toLowerCase()) ?? [];
    if (!Object.hasOwn(VALUES, name)) return;
    if (VALUES[name as Property].test(value) || GLOBAL_VALUE.test(value))
      (isImportant ? important : style)[name as Property] = value;
  });
  return Object.assign(style, important);
}

/** A semicolon ends a declaration unless it is in a comment, a string or brackets. */
function forEachDeclaration(style: string, visit: (declaration: string) => void): void {
  let declaration = '';
  let closer = '';
  let depth = 0;
  for (let index = 0; index <= style.length;) {
    PUNCTUATION.lastIndex = index;
    const { 0: mark, index: at } = PUNCTUATION.exec(style) ?? { 0: '', index: style.length };
    if (declaration.length <= LONGEST_DECLARATION) declaration += style.slice(index, at).trim();
    index = at + (mark === '\\' ? 2 : 1);
    if (mark === '' || (mark === ';' && closer === '' && depth === 0)) {
      if (declaration.length <= LONGEST_DECLARATION) visit(declaration);
      declaration = '';
      continue;
    }
    if (declaration.length <= LONGEST_DECLARATION) declaration += mark === '/*' ? ' ' : mark;
    if (closer !== '') closer = mark === closer ? '' : closer;
    else if (mark === '/*') index = endOfComment(style, at);
    else if (mark === '"' || mark === "'") closer = mark;
    else if (mark === '(') depth++;
    else if (mark === ')' && depth > 0) depth--;
  }
}

function endOfComment(style: string, start: number): number {
  const end = style.indexOf('*/', start + 2);
  return end < 0 ? style.length : end + 2;
}
