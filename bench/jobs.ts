// What is measured, against whom, and how fast taglex is meant to be.

import type { ContenderName } from './contenders.js';

export const FORMS = ['bytes', 'string'] as const;
export type Form = (typeof FORMS)[number];

export interface Job {
  title: string;
  /** What is counted to check that the contenders did the same work. */
  finds: string;
  /** The first is taglex. */
  contenders: readonly ContenderName[];
  /** How many times as good as `peer` taglex is to be on real pages, for each form. The
   * baseline is that of `--against 60cbdbc`, which is version 0.2.0. */
  target?: { peer: ContenderName } & Partial<Record<Form, number>>;
  onlyBytes?: true;
  /** By default, the speed of a function. */
  measures?: 'command' | 'memory';
  /** The job that a new process does, in the time of which the import counts. */
  inNewProcess?: string;
  /** The last release lacks it, so `--against` has nothing to time. */
  isNew?: true;
}

/** Every job on any input is to be this many times as fast as its fastest JavaScript peer. */
export const MATRIX_TARGET = 2;

const TREE_PEERS = ['cheerio', 'cheerio-htmlparser2', 'node-html-parser'] as const;
const REWRITERS = ['taglex-rewriter', 'bun', 'html-rewriter-wasm'] as const;

function inNewProcess(job: string, finds: string, contenders: ContenderName[]): Job {
  const title = `A new process, from the import to its 40th page: ${job}`;
  const target = { peer: 'baseline', bytes: 1.4 } as const;
  return { title, finds, contenders, target, onlyBytes: true, inNewProcess: job };
}

const CATALOGUE = {
  cursor: {
    title: 'Cursor: type and name of each token',
    finds: 'tokens',
    contenders: ['taglex', 'htmlparser2', 'tag-soup', 'go'],
  },
  cursorAll: {
    title: 'Cursor, also reading text, class and href',
    finds: 'start tags',
    contenders: ['taglex', 'htmlparser2'],
  },
  tokens: {
    title: 'Token objects',
    finds: 'tokens',
    contenders: ['taglex', 'htmlparser2', 'parse5', 'tag-soup', 'go'],
    target: { peer: 'baseline', bytes: 1.15 },
  },
  tokenStream: {
    title: 'Token objects from a stream of 64 KiB chunks',
    finds: 'tokens',
    contenders: ['taglex', 'htmlparser2'],
  },
  links: {
    title: 'Links with text',
    finds: 'links',
    contenders: [
      'taglex',
      'htmlparser2',
      'parse5',
      'tag-soup',
      'html-rewriter-wasm',
      'regex',
      'go',
      'bun',
    ],
    target: { peer: 'baseline', bytes: 1.25 },
  },
  linkStream: {
    title: 'Links from a stream of 64 KiB chunks',
    finds: 'links',
    contenders: ['taglex', 'htmlparser2'],
    target: { peer: 'baseline', bytes: 1.3 },
  },
  resolvedLinks: {
    title: 'Links with baseUrl',
    finds: 'links',
    contenders: ['taglex', 'htmlparser2'],
  },
  urls: {
    title: 'All URLs',
    finds: 'URLs',
    contenders: ['taglex', 'htmlparser2'],
  },
  resolvedUrls: {
    title: 'All URLs, with baseUrl',
    finds: 'URLs',
    contenders: ['taglex', 'htmlparser2'],
    target: { peer: 'baseline', bytes: 1.4 },
  },
  rewrite: { title: 'Rewriting all URLs', finds: 'edits', contenders: ['taglex', 'htmlparser2'] },
  events: {
    title: 'Events, with names, attributes and text',
    finds: 'elements',
    contenders: ['taglex-events', 'htmlparser2', 'tag-soup'],
    target: { peer: 'baseline', bytes: 1.2 },
  },
  tree: {
    title: 'Tree, and a walk over it',
    finds: 'elements',
    contenders: ['taglex-tree', 'parse5', 'htmlparser2', 'node-html-parser'],
  },
  cheerio: {
    title: 'cheerio.load and a query',
    finds: 'matches',
    contenders: ['taglex-tree', 'cheerio', 'cheerio-htmlparser2'],
  },
  hast: {
    title: 'hast with positions, and a walk over it',
    finds: 'elements',
    contenders: ['taglex-hast', 'hast-util-from-html'],
    target: { peer: 'hast-util-from-html', bytes: 5 },
    isNew: true,
  },
  query: {
    title: 'A page and one query (parse5 only parses)',
    finds: 'matches',
    contenders: ['taglex-page', 'parse5', ...TREE_PEERS],
  },
  selectors: {
    title: 'Five selectors, with the text of each match',
    finds: 'matches',
    contenders: ['taglex-page', 'bun', 'html-rewriter-wasm', ...TREE_PEERS],
    target: { peer: 'bun', bytes: 2 },
  },
  manyQueries: {
    title: 'A page and twenty queries',
    finds: 'matches',
    contenders: ['taglex-page', ...TREE_PEERS],
  },
  elementQueries: {
    title: 'A query from each list item and table row',
    finds: 'matches',
    contenders: ['taglex-page', ...TREE_PEERS],
  },
  pageMemory: {
    title: 'Memory that a parsed page holds',
    finds: 'matches',
    contenders: ['taglex-page', ...TREE_PEERS],
    onlyBytes: true,
    measures: 'memory',
  },
  text: {
    title: 'Text',
    finds: 'characters',
    contenders: ['taglex-content', 'htmlparser2', 'html-to-text', 'mdream'],
    target: { peer: 'baseline', bytes: 1.4 },
  },
  markdown: {
    title: 'Markdown',
    finds: 'characters',
    contenders: ['taglex-content', 'mdream', 'turndown'],
    target: { peer: 'mdream', bytes: 1.3 },
  },
  mainText: {
    title: 'Main content as text',
    finds: 'characters',
    contenders: ['taglex-content', 'readability'],
    target: { peer: 'readability', bytes: 50 },
    isNew: true,
  },
  metadata: {
    title: 'Metadata',
    finds: 'entries',
    contenders: ['taglex-content', 'htmlparser2'],
  },
  rewriteLinks: {
    title: 'Rewriting every a[href]',
    finds: 'edits',
    contenders: REWRITERS,
    target: { peer: 'bun', bytes: 1.5 },
  },
  appendToHead: {
    title: 'Appending to head',
    finds: 'edits',
    contenders: REWRITERS,
    target: { peer: 'bun', bytes: 2 },
  },
  everyText: { title: 'A text handler on *', finds: 'characters', contenders: REWRITERS },
  manyHandlers: {
    title: 'Rewriting with twenty selectors',
    finds: 'edits',
    contenders: REWRITERS,
    target: { peer: 'bun', bytes: 1.3 },
  },
  asyncHandlers: {
    title: 'Rewriting every a[href] with async handlers',
    finds: 'edits',
    contenders: REWRITERS,
    onlyBytes: true,
  },
  smallChunks: {
    title: 'Rewriting every a[href] in a stream of 1 KiB chunks',
    finds: 'edits',
    contenders: REWRITERS,
    onlyBytes: true,
  },
  newLinks: inNewProcess('links', 'links', ['taglex', 'htmlparser2']),
  newMarkdown: inNewProcess('markdown', 'characters', ['taglex-content', 'mdream', 'turndown']),
  newRewriter: inNewProcess('rewriteLinks', 'edits', ['taglex-rewriter', 'html-rewriter-wasm']),
  command: {
    title: 'The command on a folder, start-up included',
    finds: 'links',
    contenders: ['taglex', 'htmlparser2'],
    onlyBytes: true,
    measures: 'command',
  },
} satisfies Record<string, Job>;

export type JobName = keyof typeof CATALOGUE;
export const JOBS: Record<JobName, Job> = CATALOGUE;
