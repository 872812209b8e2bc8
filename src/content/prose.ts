// Text and Markdown, from HTML or from a page that is already parsed.

import { Name } from '../../assembly/names.js';
import { Budget } from '../budget.js';
import { toBytes } from '../input/bytes.js';
import { resolveOptions } from '../input/options.js';
import type { Reader } from '../input/reader.js';
import type { Input, Options } from '../input/types.js';
import { type Job, proseJob } from '../kernel/jobs.js';
import type { Page, PageElement } from '../page/index.js';
import { Matcher } from '../page/matcher.js';
import { parseAddress } from '../resolve/resolve.js';
import type { Selector } from '../selectors/types.js';
import { withTree } from '../structure/build.js';
import { bodyOf, resolverOf } from '../structure/document-elements.js';
import type { FlatTree } from '../structure/flat-tree.js';
import { type ParsedDocument, treeHandleOf } from '../structure/tree-handle.js';
import { withinStringLimit } from '../text/string-limit.js';
import { BOX_CLUES } from './box-rules.js';
import { keepMainContent } from './main/index.js';
import { isMarked, MARKDOWN_CLUES } from './markdown/clues.js';
import { SYNTAX } from './markdown/escapes.js';
import { writeMarkdown } from './markdown/markdown.js';
import { Targets } from './markdown/targets.js';
import { type Choices, type MarkdownOptions, resolveChoices, type TextOptions } from './options.js';
import { Outline } from './outline.js';
import { writeText } from './text.js';

const FOR_TEXT = proseJob(BOX_CLUES);
const FOR_MARKDOWN = proseJob([...BOX_CLUES, ...MARKDOWN_CLUES], `${SYNTAX}\v\f`, [
  Name.Href,
  Name.Src,
]);

/** The text that a browser shows: the `innerText` of the body, or of the element. */
export function extractText(from: Input | Page | PageElement, options?: TextOptions): string {
  const choices = resolveChoices(options);
  return withDocument(from, options, FOR_TEXT, (document, node) =>
    writeText(outlineOf(document, node, choices, false)),
  );
}

/** What a browser shows, as CommonMark with GitHub's tables, strikethrough, task lists and formulas. */
export function extractMarkdown(
  from: Input | Page | PageElement,
  options?: MarkdownOptions,
): string {
  const address = parseAddress(options?.baseUrl);
  const choices = resolveChoices(options);
  return withDocument(from, options, FOR_MARKDOWN, (document, node) =>
    withinStringLimit(() => {
      const budget = new Budget(resolveOptions(options).maxItems, document.tree.length);
      const targets = new Targets(document.tree, resolverOf(document, budget, address), choices);
      return writeMarkdown(outlineOf(document, node, choices, true), targets, budget);
    }),
  );
}

function outlineOf(
  document: ParsedDocument,
  node: number,
  choices: Choices,
  isForMarkdown: boolean,
): Outline {
  const { tree, scripting } = document;
  const outline = new Outline(
    tree,
    node || bodyOf(tree),
    node === 0 ? tree.count : tree.after(node),
    {
      scripting,
      isListed: choices.main
        ? () => true
        : isForMarkdown
          ? (span) => isMarked(tree, span)
          : undefined,
      isExcluded: choices.exclude && testOf(choices.exclude, document, node),
    },
  );
  if (choices.main) keepMainContent(outline);
  return outline;
}

function testOf(
  selector: Selector,
  document: ParsedDocument,
  scope: number,
): (element: number) => boolean {
  const matcher = new Matcher(document);
  matcher.begin(selector, scope);
  return (element) => selector.test(matcher, element);
}

function withDocument(
  from: unknown,
  options: Options | undefined,
  job: Job,
  use: (document: ParsedDocument, node: number) => string,
): string {
  const settings = resolveOptions(options);
  const handle = treeHandleOf(from);
  if (handle !== undefined) return use(handle.document, handle.node);
  return withTree(
    typeof from === 'string'
      ? from
      : toBytes(from, 'HTML as a string or bytes, a page or an element'),
    settings,
    (tree, reader) => use(new ReadDocument(tree, reader), 0),
    job,
  );
}

class ReadDocument implements ParsedDocument {
  readonly tree: FlatTree;
  readonly address = undefined;
  readonly isXhtml: boolean;
  readonly isFragment: boolean;
  readonly scripting: boolean;
  private readonly reader: Reader;

  constructor(tree: FlatTree, reader: Reader) {
    this.tree = tree;
    this.reader = reader;
    this.isXhtml = reader.settings.isXhtml;
    this.isFragment = reader.settings.contextName !== '';
    this.scripting = reader.settings.scripting;
  }

  /** Finding it may take a search of the page, and few URLs depend on it. */
  get encoding(): string {
    return this.reader.settleEncoding();
  }
}
