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
  /** How many times as good as `peer` taglex is to be on real pages, for each form. */
  target?: { peer: ContenderName } & Partial<Record<Form, number>>;
  onlyBytes?: true;
  /** By default, the speed of a function. */
  measures?: 'command' | 'memory';
}

/** Every job on any input is to be this many times as fast as its fastest JavaScript peer. */
export const MATRIX_TARGET = 2;

const TREE_PEERS = ['cheerio', 'cheerio-htmlparser2', 'node-html-parser'] as const;
const REWRITERS = ['taglex-rewriter', 'bun', 'html-rewriter-wasm'] as const;

const CATALOGUE = {
  cursor: {
    title: 'Cursor: type and name of each token',
    finds: 'tokens',
    contenders: ['taglex', 'htmlparser2', 'tag-soup', 'go'],
    target: { peer: 'htmlparser2', bytes: 11, string: 8 },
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
    target: { peer: 'htmlparser2', bytes: 6.5, string: 6.5 },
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
    target: { peer: 'htmlparser2', bytes: 16, string: 14 },
  },
  linkStream: {
    title: 'Links from a stream of 64 KiB chunks',
    finds: 'links',
    contenders: ['taglex', 'htmlparser2'],
    target: { peer: 'htmlparser2', bytes: 8, string: 8 },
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
    target: { peer: 'htmlparser2', bytes: 8 },
  },
  rewrite: { title: 'Rewriting all URLs', finds: 'edits', contenders: ['taglex', 'htmlparser2'] },
  events: {
    title: 'Events, with names, attributes and text',
    finds: 'elements',
    contenders: ['taglex-events', 'htmlparser2', 'tag-soup'],
    target: { peer: 'htmlparser2', bytes: 4 },
  },
  tree: {
    title: 'Tree, and a walk over it',
    finds: 'elements',
    contenders: ['taglex-tree', 'parse5', 'htmlparser2', 'node-html-parser'],
    target: { peer: 'parse5', bytes: 11, string: 11 },
  },
  cheerio: {
    title: 'cheerio.load and a query',
    finds: 'matches',
    contenders: ['taglex-tree', 'cheerio', 'cheerio-htmlparser2'],
  },
  query: {
    title: 'A page and one query (parse5 only parses)',
    finds: 'matches',
    contenders: ['taglex-page', 'parse5', ...TREE_PEERS],
    target: { peer: 'parse5', bytes: 18 },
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
    target: { peer: 'cheerio', bytes: 4 },
    onlyBytes: true,
    measures: 'memory',
  },
  text: {
    title: 'Text',
    finds: 'characters',
    contenders: ['taglex-content', 'htmlparser2', 'html-to-text', 'mdream'],
    target: { peer: 'htmlparser2', bytes: 5 },
  },
  markdown: {
    title: 'Markdown',
    finds: 'characters',
    contenders: ['taglex-content', 'mdream', 'turndown'],
    target: { peer: 'mdream', bytes: 2 },
  },
  metadata: {
    title: 'Metadata',
    finds: 'entries',
    contenders: ['taglex-content', 'htmlparser2'],
    target: { peer: 'htmlparser2', bytes: 10 },
  },
  rewriteLinks: {
    title: 'Rewriting every a[href]',
    finds: 'edits',
    contenders: REWRITERS,
    target: { peer: 'bun', bytes: 2 },
  },
  appendToHead: { title: 'Appending to head', finds: 'edits', contenders: REWRITERS },
  everyText: { title: 'A text handler on *', finds: 'characters', contenders: REWRITERS },
  manyHandlers: { title: 'Rewriting with twenty selectors', finds: 'edits', contenders: REWRITERS },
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
