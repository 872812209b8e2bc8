// cheerio serializes as if scripts ran, and so leaves the text in an HTML `noscript` unescaped. For a
// tree that was parsed without scripting, that would turn text into markup.

import { type Element, isText } from 'domhandler';

const READS_AS_MARKUP = /<[a-z/!?]|&[a-z#]/i;

/** Without a namespace, which domhandler allows, the element's text is escaped like any other. */
export function keepTextEscaped(noscript: Element): void {
  const isAtRisk = noscript.children.some(
    (node) => isText(node) && READS_AS_MARKUP.test(node.data),
  );
  if (isAtRisk) noscript.namespace = undefined;
}
