// Who takes part. Each but Go and the baseline is a module in contenders/ that exports its `jobs`.

export interface Contender {
  /** 'javascript' runs wherever taglex does, WebAssembly included. A 'shortcut' parses nothing. */
  kind: 'taglex' | 'javascript' | 'native' | 'shortcut' | 'baseline';
  /** For the chart, where the name will not do. */
  label?: string;
  /** It would misread bytes in another encoding. */
  needsUtf8?: true;
}

const TAGLEX: Contender = { kind: 'taglex', label: 'taglex' };
const JAVASCRIPT: Contender = { kind: 'javascript' };

const CATALOGUE = {
  taglex: TAGLEX,
  'taglex-events': TAGLEX,
  'taglex-tree': TAGLEX,
  'taglex-hast': TAGLEX,
  'taglex-page': TAGLEX,
  'taglex-content': TAGLEX,
  'taglex-rewriter': TAGLEX,
  baseline: { kind: 'baseline', label: 'taglex, at the commit of --against' },
  htmlparser2: JAVASCRIPT,
  parse5: JAVASCRIPT,
  'hast-util-from-html': JAVASCRIPT,
  'tag-soup': JAVASCRIPT,
  cheerio: JAVASCRIPT,
  'cheerio-htmlparser2': { kind: 'javascript', label: 'cheerio on htmlparser2' },
  'node-html-parser': JAVASCRIPT,
  'html-to-text': JAVASCRIPT,
  turndown: JAVASCRIPT,
  readability: { kind: 'javascript', label: 'Readability on linkedom' },
  'html-rewriter-wasm': { kind: 'javascript', needsUtf8: true },
  regex: { kind: 'shortcut', label: 'A regular expression' },
  bun: { kind: 'native', label: 'Bun HTMLRewriter', needsUtf8: true },
  go: { kind: 'native', label: 'Go x/net/html', needsUtf8: true },
  mdream: { kind: 'native', label: 'mdream, native' },
} satisfies Record<string, Contender>;

export type ContenderName = keyof typeof CATALOGUE;
export const CONTENDERS: Record<ContenderName, Contender> = CATALOGUE;
