// The tokens and links that parse5 arrives at with a full tree builder.

import { defaultTreeAdapter, Parser, TokenizerMode } from 'parse5';

const INSTRUCTION =
  /^\?(?!xml(?:-stylesheet)?(?:[\t\n\f ?]|$))([a-z_][\w-]*)(?=[\t\n\f ?]|$)[\t\n\f ]*(.*?)\??$/is;

/** parse5 reads an instruction as a bogus comment. Returns undefined where there is no token. */
function commentOrInstruction(data, source) {
  if (!source.startsWith('<?')) return { type: 'comment', data };
  const match = INSTRUCTION.exec(data);
  if (!source.endsWith('>') && (match || /^\?(?:[a-z_][\w-]*)?$/i.test(data))) return undefined;
  return match
    ? { type: 'processingInstruction', target: match[1], data: match[2] }
    : { type: 'comment', data };
}

/** In the form of `comparable`. */
export function oracleTokens(source, { scripting = false } = {}) {
  const html = source.replace(/^\uFEFF/, '');
  const shift = source.length - html.length;
  const parser = new Parser({ scriptingEnabled: scripting, sourceCodeLocationInfo: true });
  const tokens = [];
  const spanOf = ({ location }) => ({
    start: location.startOffset + shift,
    end: location.endOffset + shift,
  });
  const onText = ({ chars }) => {
    if (tokens.at(-1)?.type === 'text') tokens.at(-1).data += chars;
    else tokens.push({ type: 'text', data: chars });
  };
  const recorders = {
    onCharacter: onText,
    onNullCharacter: onText,
    onWhitespaceCharacter: onText,
    onStartTag(token) {
      const type = token.selfClosing ? 'selfClosingTag' : 'startTag';
      const attrs = token.attrs.map(({ name, value }) => ({ name, value }));
      tokens.push({ type, name: token.tagName, attrs, ...spanOf(token) });
    },
    onEndTag: (token) => tokens.push({ type: 'endTag', name: token.tagName, ...spanOf(token) }),
    onComment({ data, location }) {
      // A location can be one off after a surrogate pair.
      const start = html.lastIndexOf('<', location.startOffset);
      const token = commentOrInstruction(data, html.slice(start, location.endOffset));
      if (token) tokens.push(token);
    },
    onDoctype({ name, publicId, systemId, forceQuirks }) {
      tokens.push({ type: 'doctype', name, publicId, systemId, forceQuirks });
    },
    onEof() {},
  };
  parser.tokenizer.handler = Object.fromEntries(
    Object.entries(recorders).map(([event, record]) => [
      event,
      (token) => {
        record(token);
        parser[event](token);
      },
    ]),
  );
  parser.tokenizer.write(html, true);
  return tokens;
}

/** Leaves out what parse5 does not report exactly: `verbatim`, and the offsets of all but tags. */
export function comparable(tokens) {
  return tokens.map((token) => {
    const { start, end, verbatim, ...rest } = token;
    return token.type.endsWith('Tag') ? token : rest;
  });
}

const HTML = 'http://www.w3.org/1999/xhtml';
const names = (list) => new Set(list.split(/\s+/));
const HIDDEN = names('script style xmp iframe noembed noframes plaintext');
const SVG = 'http://www.w3.org/2000/svg';
const HIDDEN_IN_FOREIGN = { [SVG]: names('script style title desc'), math: names('script style') };
const BREAKS =
  names(`address article aside blockquote br caption center dd details dialog dir div dl
  dt fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr legend li listing main
  menu nav ol optgroup option p plaintext pre search section summary table td th tr ul xmp`);

const attribute = (element, wanted) =>
  element.attrs.find(({ name, prefix }) => name === wanted && !prefix)?.value;

function hrefOf(element) {
  const { tagName, namespaceURI, attrs } = element;
  if (namespaceURI === HTML)
    return ['a', 'area'].includes(tagName) ? attribute(element, 'href') : undefined;
  if (namespaceURI !== SVG || tagName !== 'a') return undefined;
  return attribute(element, 'href') ?? attrs.find(({ name }) => name === 'href')?.value;
}

function hidesText({ tagName, namespaceURI }) {
  return (
    namespaceURI === HTML ? HIDDEN : (HIDDEN_IN_FOREIGN[namespaceURI] ?? HIDDEN_IN_FOREIGN.math)
  ).has(tagName);
}

/**
 * `{ href, text }` for each link, found by watching parse5's stack of open elements as it builds its
 * tree. The copies that it makes of an anchor share `attrs`.
 */
export function oracleLinks(html) {
  const links = new Map();
  let breaks = 0;
  const openElements = () =>
    parser.openElements.items
      .slice(0, Math.max(parser.openElements.stackTop + 1, 0))
      .filter(Boolean);
  const isInert = () =>
    openElements().some((each) => each.tagName === 'template' && each.namespaceURI === HTML);
  const passBoundary = (element) => {
    if (element.namespaceURI === HTML && BREAKS.has(element.tagName)) breaks++;
  };
  const addText = (text) => {
    const inner = openElements().findLast((each) => links.has(each.attrs) || hidesText(each));
    const link = links.get(inner?.attrs);
    if (link === undefined || isInert() || parser.tokenizer.state === TokenizerMode.PLAINTEXT)
      return;
    link.text += (link.breaks === breaks ? '' : ' ') + text;
    link.breaks = breaks;
  };
  const treeAdapter = {
    ...defaultTreeAdapter,
    createElement(...parts) {
      const element = defaultTreeAdapter.createElement(...parts);
      const href = hrefOf(element);
      passBoundary(element);
      if (href !== undefined && !links.has(element.attrs) && !isInert())
        links.set(element.attrs, { href, text: '', breaks });
      return element;
    },
    detachNode(node) {
      if (node.tagName === 'body') links.clear();
      defaultTreeAdapter.detachNode(node);
    },
    insertText: (_, text) => addText(text),
    insertTextBefore: (_, text) => addText(text),
    onItemPop: passBoundary,
  };
  const parser = new Parser({ scriptingEnabled: false, treeAdapter });
  parser.tokenizer.write(html.replace(/^\uFEFF/, ''), true);
  return [...links.values()].map(({ href, text }) => ({
    href,
    text: text.replace(/[\t\n\f\r \xa0]+/g, ' ').replace(/^ | $/g, ''),
  }));
}

/** Whether parse5 puts any element, comment or word before something that the source has earlier. */
export function movesContent(html) {
  let last = -1;
  let isMoved = false;
  const seen = new Set();
  const visit = (node) => {
    const start = node.sourceCodeLocation?.startOffset;
    const isCopy = node.attrs !== undefined && seen.has(node.attrs);
    seen.add(node.attrs);
    // A copy that has no place in the source comes from the adoption agency.
    if (isCopy) isMoved ||= start === undefined;
    else if (start !== undefined && node.value?.trim() !== '') {
      isMoved ||= start < last;
      last = start;
    }
    for (const child of (node.content ?? node).childNodes ?? []) visit(child);
  };
  visit(Parser.parse(html, { scriptingEnabled: false, sourceCodeLocationInfo: true }));
  return isMoved;
}
