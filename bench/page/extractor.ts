// A worker that makes one view of the input. Of a table it returns only the rows that are on show,
// so that the page's thread never has to take in millions.

import {
  createLocator,
  decodeHtml,
  extractLinks,
  extractUrls,
  type LinkOptions,
  type Span,
  TaglexError,
  Tokenizer,
} from 'taglex';
import { extractMarkdown, extractMetadata, extractText } from 'taglex/content';
import { type PageElement, parsePage } from 'taglex/page';
import { collapseSpace } from '../work/use.js';
import type { Content } from './reader.js';
import { patternOf, wholeCharacterAt } from './strings.js';
import { answerTask } from './tasks.js';
import type { ViewName } from './views.js';

export interface Request extends Content {
  view: ViewName;
  options: LinkOptions;
  /** A table's filter or selector. */
  query: string;
  part: number;
  /** For text and Markdown. */
  main: boolean;
}

export interface Row extends Span {
  line: number;
  cells: string[];
}

export interface Table {
  count: number;
  /** Before a filter, if there is one. */
  wholeCount?: number;
  partCount: number;
  rows: Row[];
}

export interface Extract {
  result: string | Table;
  warnings: string[];
  queryProblem?: string;
}

/** Without an end, it is the start tag at `start`. */
interface Entry {
  start: number;
  end?: number;
  cells: string[];
}

const PART_ROWS = 100;
const PREVIEW_LENGTH = 200;

function tagEnds(text: string, options: LinkOptions, starts: Set<number>): Map<number, number> {
  const ends = new Map<number, number>();
  const tokenizer = new Tokenizer(text, options);
  while (ends.size < starts.size && tokenizer.nextTag()) {
    if (starts.has(tokenizer.start)) ends.set(tokenizer.start, tokenizer.end);
  }
  return ends;
}

function tableOf<Item>(request: Request, items: Item[], describe: (item: Item) => Entry): Table {
  const { html, options, part } = request;
  const entries = items.slice(part * PART_ROWS, (part + 1) * PART_ROWS).map(describe);
  const text = typeof html === 'string' ? html : decodeHtml(html, options);
  const locate = createLocator(text);
  const ends = tagEnds(text, options, new Set(entries.map(({ start }) => start)));
  const rows = entries.map(({ start, end = ends.get(start) ?? start, cells }) => ({
    start,
    end,
    line: locate(start).line,
    cells,
  }));
  return { count: items.length, partCount: Math.ceil(items.length / PART_ROWS), rows };
}

function filteredTableOf<Item>(
  request: Request,
  items: Item[],
  describe: (item: Item) => Entry,
): Table {
  if (request.query === '') return tableOf(request, items, describe);
  const pattern = patternOf(request.query);
  const isWanted = (item: Item) => describe(item).cells.some((cell) => cell.search(pattern) >= 0);
  return { ...tableOf(request, items.filter(isWanted), describe), wholeCount: items.length };
}

function addressOf(written: string, url: string | null | undefined): string {
  return url === null ? `${written} (not a valid URL)` : (url ?? written);
}

/** Matches may lie inside each other, so their whole texts could be many times the page. */
function describeMatch({ localName, textContent, start, end }: PageElement): Entry {
  const text = textContent.trimStart();
  const cut = wholeCharacterAt(text, PREVIEW_LENGTH);
  const preview = collapseSpace(text.slice(0, cut)) + (cut < text.length ? '…' : '');
  return { start, end, cells: [localName, preview] };
}

const EXTRACTORS: Record<ViewName, (request: Request) => Extract['result']> = {
  links: (request) =>
    filteredTableOf(request, extractLinks(request.html, request.options), (link) => ({
      start: link.start,
      cells: [link.label, addressOf(link.href, link.url)],
    })),
  urls: (request) =>
    filteredTableOf(request, extractUrls(request.html, request.options), (reference) => ({
      start: reference.valueStart,
      end: reference.valueEnd,
      cells: [
        `${reference.tag} ${reference.attribute}`.trim(),
        addressOf(reference.value, reference.url),
      ],
    })),
  text: ({ html, options, main }) => extractText(html, { ...options, main }),
  markdown: ({ html, options, main }) => extractMarkdown(html, { ...options, main }),
  metadata: ({ html, options }) => JSON.stringify(extractMetadata(html, options), null, 2),
  selector(request) {
    const { html, options, query } = request;
    const matches = query.trim() === '' ? [] : parsePage(html, options).querySelectorAll(query);
    return tableOf(request, matches, describeMatch);
  },
};

answerTask((request: Request): Extract => {
  const warnings = new Set<string>();
  request.options.onWarning = ({ code, message }) => {
    // The reader has given that one.
    if (code !== 'invalid-encoding') warnings.add(message);
  };
  try {
    return { result: EXTRACTORS[request.view](request), warnings: [...warnings] };
  } catch (error) {
    if (!(error instanceof TaglexError) || error.code !== 'invalid-selector') throw error;
    return { result: '', warnings: [], queryProblem: error.message };
  }
});
