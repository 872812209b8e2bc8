// Text and Markdown, from HTML or from a page that is already parsed.

import { Name } from '../../assembly/names.js';
import { Budget } from '../budget.js';
import type { LinkOptions } from '../extract/types.js';
import { toBytes } from '../input/bytes.js';
import { resolveOptions } from '../input/options.js';
import type { Reader } from '../input/reader.js';
import type { Input, Options } from '../input/types.js';
import { type Job, proseJob } from '../kernel/jobs.js';
import type { Page, PageElement } from '../page/index.js';
import { parseAddress } from '../resolve/resolve.js';
import { withTree } from '../structure/build.js';
import { bodyOf, resolverOf } from '../structure/document-elements.js';
import type { FlatTree } from '../structure/flat-tree.js';
import { type ParsedDocument, treeHandleOf } from '../structure/tree-handle.js';
import { withinStringLimit } from '../text/string-limit.js';
import { BOX_CLUES } from './box-rules.js';
import { SYNTAX } from './markdown/escapes.js';
import { writeMarkdown } from './markdown/markdown.js';
import { Outline } from './outline.js';
import { writeText } from './text.js';

const FOR_TEXT = proseJob(BOX_CLUES);
const FOR_MARKDOWN = proseJob(BOX_CLUES, `${SYNTAX}\v\f`, [Name.Href, Name.Src]);

/** The text that a browser shows: the `innerText` of the body, or of the element. */
export function extractText(from: Input | Page | PageElement, options?: Options): string {
  return withDocument(from, options, FOR_TEXT, (document, node) =>
    writeText(outlineOf(document, node)),
  );
}

/** What a browser shows, as CommonMark with GitHub's tables and strikethrough. */
export function extractMarkdown(from: Input | Page | PageElement, options?: LinkOptions): string {
  const address = parseAddress(options?.baseUrl);
  return withDocument(from, options, FOR_MARKDOWN, (document, node) =>
    withinStringLimit(() => {
      const budget = new Budget(resolveOptions(options).maxItems, document.tree.length);
      return writeMarkdown(
        outlineOf(document, node),
        resolverOf(document, budget, address),
        budget,
      );
    }),
  );
}

function outlineOf({ tree, scripting }: ParsedDocument, node: number): Outline {
  if (node === 0) return new Outline(tree, bodyOf(tree), tree.count, scripting);
  return new Outline(tree, node, tree.after(node), scripting);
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
  readonly scripting: boolean;
  private readonly reader: Reader;

  constructor(tree: FlatTree, reader: Reader) {
    this.tree = tree;
    this.reader = reader;
    this.isXhtml = reader.settings.isXhtml;
    this.scripting = reader.settings.scripting;
  }

  /** Finding it may take a search of the page, and few URLs depend on it. */
  get encoding(): string {
    return this.reader.settleEncoding();
  }
}
