import {
  type DefaultTreeAdapterTypes,
  parse,
  type Token,
  type TokenHandler,
  Tokenizer,
  TokenizerMode,
} from 'parse5';
import { asText } from '../work/input.js';
import type { Html, Jobs } from '../work/types.js';
import { addText, LinkGatherer, type PlainToken, sink, useTokens } from '../work/use.js';

type Node = DefaultTreeAdapterTypes.Node;

const TEXT_MODES = new Map([
  ['script', TokenizerMode.SCRIPT_DATA],
  ['style', TokenizerMode.RAWTEXT],
  ['title', TokenizerMode.RCDATA],
  ['textarea', TokenizerMode.RCDATA],
]);

type Listener = Pick<
  TokenHandler,
  'onStartTag' | 'onEndTag' | 'onComment' | 'onDoctype' | 'onCharacter'
>;

function ignore(): void {}

/** The tokenizer alone, for the jobs that need no tree. */
function scan(html: Html, listener: Listener): void {
  const tokenizer: Tokenizer = new Tokenizer(
    {},
    {
      onStartTag(token) {
        listener.onStartTag(token);
        tokenizer.state = TEXT_MODES.get(token.tagName) ?? tokenizer.state;
      },
      onEndTag: listener.onEndTag,
      onComment: listener.onComment,
      onDoctype: listener.onDoctype,
      onCharacter: listener.onCharacter,
      onNullCharacter: listener.onCharacter,
      onWhitespaceCharacter: listener.onCharacter,
      onEof: ignore,
    },
  );
  tokenizer.write(asText(html), true);
}

function attributeOf(attributes: Token.Attribute[], wanted: string): string | undefined {
  return attributes.find(({ name }) => name === wanted)?.value;
}

function parseTree(html: Html): Node {
  return parse(asText(html), { scriptingEnabled: false });
}

function walk(node: Node): number {
  if (!('childNodes' in node)) {
    sink.total = 'value' in node ? node.value.length : 0;
    return 0;
  }
  let elements = 0;
  if ('attrs' in node) {
    elements++;
    sink.total = node.tagName.length + (attributeOf(node.attrs, 'class')?.length ?? 0);
  }
  for (const child of ('content' in node ? node.content : node).childNodes) elements += walk(child);
  return elements;
}

function countLinks(node: Node): number {
  if (!('childNodes' in node)) return 0;
  const isLink =
    'attrs' in node && node.tagName === 'a' && attributeOf(node.attrs, 'href') !== undefined;
  return node.childNodes.reduce((sum, child) => sum + countLinks(child), Number(isLink));
}

export const jobs = {
  tokens(html) {
    const found: PlainToken[] = [];
    scan(html, {
      onStartTag: ({ tagName, attrs }) => found.push({ type: 'startTag', name: tagName, attrs }),
      onEndTag: ({ tagName }) => found.push({ type: 'endTag', name: tagName }),
      onComment: ({ data }) => found.push({ type: 'comment', data }),
      onDoctype: ({ name }) => found.push({ type: 'doctype', name }),
      onCharacter: ({ chars }) => addText(found, chars),
    });
    return useTokens(found);
  },

  links(html) {
    const gatherer = new LinkGatherer();
    scan(html, {
      onStartTag: ({ tagName, attrs }) =>
        tagName === 'a' && gatherer.start(attributeOf(attrs, 'href')),
      onEndTag: ({ tagName }) => tagName === 'a' && gatherer.end(),
      onComment: ignore,
      onDoctype: ignore,
      onCharacter: ({ chars }) => gatherer.text(chars),
    });
    return gatherer.use();
  },

  tree: (html) => walk(parseTree(html)),

  /** parse5 has no selectors, so only its parse is timed. */
  query(html) {
    const root = parseTree(html);
    return () => countLinks(root);
  },
} satisfies Jobs;
