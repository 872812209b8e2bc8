// The tokens and links that parse5 arrives at with a full tree builder.

import { Parser, parse } from 'parse5';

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
const HIDDEN_IN_FOREIGN = names('script style title desc');
const BREAKS =
  names(`address article aside blockquote br caption center dd details dialog dir div dl
  dt fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr legend li listing main
  menu nav ol optgroup option p pre search section summary table td th tr ul xmp`);

/** `{ href, text }` for each anchor of the source. The tree builder's copies of one share `attrs`. */
export function oracleLinks(html) {
  const links = new Map();
  let breaks = 0;
  const visit = (node, outer) => {
    if (node.nodeName === '#text' && outer) {
      outer.text += (outer.breaks === breaks ? '' : ' ') + node.value;
      outer.breaks = breaks;
    }
    const isHtml = node.namespaceURI === HTML;
    let link = (isHtml ? HIDDEN : HIDDEN_IN_FOREIGN).has(node.tagName) ? undefined : outer;
    if (node.tagName === 'a') {
      const href = node.attrs.find(({ name }) => name === 'href')?.value;
      const start = node.sourceCodeLocation?.startOffset;
      if (href !== undefined && !links.has(node.attrs))
        links.set(node.attrs, { href, text: '', breaks });
      link = links.get(node.attrs);
      if (link) link.start ??= start;
    }
    const isBreak = isHtml && BREAKS.has(node.tagName);
    if (isBreak) breaks++;
    for (const child of node.childNodes ?? []) visit(child, link);
    if (isBreak) breaks++;
  };
  visit(parse(html, { scriptingEnabled: false, sourceCodeLocationInfo: true }));
  return [...links.values()]
    .sort((first, second) => first.start - second.start)
    .map(({ href, text }) => ({
      href,
      text: text.replace(/[\t\n\f\r \xa0]+/g, ' ').replace(/^ | $/g, ''),
    }));
}
