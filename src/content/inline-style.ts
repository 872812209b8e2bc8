// Whether a `style` attribute comes to `display: none`.

const MENTIONS_NONE = /none/i;
const MENTIONS_DISPLAY = /display/i;
const DISPLAY = /^\s*display\s*:\s*([a-z][a-z -]*?|-webkit-[a-z-]+)\s*(!\s*important\s*)?$/i;
/** A browser passes over a declaration with any other value. */
const KEYWORD =
  /^(?:none|contents|block|inline(?:-block|-flex|-grid|-table)?|flow(?:-root)?|flex|grid|list-item|math|ruby(?:-text)?|table(?:-caption|-cell|-column|-row|-(?:column|footer|header|row)-group)?|-webkit-(?:inline-)?(?:box|flex)|inherit|initial|unset|revert(?:-layer)?)(?: |$)/i;
const PUNCTUATION = /[;"'()\\]|\/\*/g;
const SPACES = /\s+/g;
/** Of a declaration with its comments and strings left out. No `display` comes near it. */
const LONGEST_DECLARATION = 256;

export function isDisplayNone(style: string): boolean {
  if (!MENTIONS_NONE.test(style) || !MENTIONS_DISPLAY.test(style)) return false;
  let isNone = false;
  let isImportant = false;
  forEachDeclaration(style, (declaration) => {
    const match = DISPLAY.exec(declaration.replace(SPACES, ' '));
    if (match === null || !KEYWORD.test(match[1]) || (isImportant && !match[2])) return;
    isNone = match[1].toLowerCase() === 'none';
    isImportant = match[2] !== undefined;
  });
  return isNone;
}

/** A semicolon ends a declaration unless it is in a comment, a string or brackets. */
function forEachDeclaration(style: string, visit: (declaration: string) => void): void {
  let declaration = '';
  let closer = '';
  let depth = 0;
  for (let index = 0; index <= style.length; ) {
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
