import { parse, Tokenizer, TokenizerMode } from 'parse5';
import { asText, useLinks, useTokens } from '../jobs.js';

const TEXT_MODES = new Map([
  ['script', TokenizerMode.SCRIPT_DATA],
  ['style', TokenizerMode.RAWTEXT],
  ['title', TokenizerMode.RCDATA],
  ['textarea', TokenizerMode.RCDATA],
]);

export function tokens(page) {
  const found = [];
  const onText = ({ chars }) => {
    const last = found.at(-1);
    if (last?.type === 'text') last.data += chars;
    else found.push({ type: 'text', data: chars });
  };
  const tokenizer = new Tokenizer(
    {},
    {
      onStartTag({ tagName, attrs }) {
        found.push({ type: 'startTag', name: tagName, attrs });
        tokenizer.state = TEXT_MODES.get(tagName) ?? tokenizer.state;
      },
      onEndTag: ({ tagName }) => found.push({ type: 'endTag', name: tagName }),
      onComment: ({ data }) => found.push({ type: 'comment', data }),
      onDoctype: ({ name }) => found.push({ type: 'doctype', name }),
      onCharacter: onText,
      onNullCharacter: onText,
      onWhitespaceCharacter: onText,
      onEof() {},
    },
  );
  tokenizer.write(asText(page), true);
  return useTokens(found);
}

function textOf(node) {
  return node.value ?? node.childNodes?.map(textOf).join('') ?? '';
}

export function links(page) {
  const found = [];
  const visit = (node) => {
    const href = node.tagName === 'a' && node.attrs.find(({ name }) => name === 'href');
    if (href) found.push({ href: href.value, text: textOf(node).replace(/\s+/g, ' ').trim() });
    node.childNodes?.forEach(visit);
  };
  visit(parse(asText(page), { scriptingEnabled: false }));
  return useLinks(found);
}

export function tree(page) {
  return parse(asText(page), { scriptingEnabled: false }).childNodes.length;
}
