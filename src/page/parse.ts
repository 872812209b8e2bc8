import type { LinkOptions } from '../extract/types.js';
import { resolveOptions } from '../input/options.js';
import { Reader } from '../input/reader.js';
import { SourceReader } from '../input/stream.js';
import type { Input, Source } from '../input/types.js';
import { nodesJob } from '../kernel/jobs.js';
import { parseAddress } from '../resolve/resolve.js';
import { buildTree, TreeBuilder } from '../structure/build.js';
import type { FlatTree } from '../structure/flat-tree.js';
import { Owner } from './owner.js';
import type { Page } from './types.js';

const PAGE = nodesJob('page');

/** The document that a browser builds, for queries. */
export function parsePage(input: Input, options?: LinkOptions): Page {
  const settings = resolveOptions(options);
  const address = parseAddress(options?.baseUrl);
  const reader = Reader.ofWhole(input, settings, PAGE);
  return pageOf(buildTree(reader), reader, address);
}

export function parsePageFromStream(source: Source, options?: LinkOptions): Promise<Page> {
  return readPage(source, options, undefined);
}

/** `onText` hears all of the page's text. */
export async function readPage(
  source: Source,
  options: LinkOptions | undefined,
  onText: ((text: string) => void) | undefined,
): Promise<Page> {
  const settings = resolveOptions(options);
  const address = parseAddress(options?.baseUrl);
  const stream = new SourceReader(source, settings, PAGE);
  const builder = new TreeBuilder(stream.reader);
  stream.reader.listen(onText);
  await stream.readAll(() => builder.drain());
  return pageOf(builder.finish(), stream.reader, address ?? stream.address);
}

function pageOf(tree: FlatTree, reader: Reader, address: string | undefined): Page {
  const { isXhtml, scripting, contextName, maxItems } = reader.settings;
  tree.nodes.keep();
  // The caller may reuse the buffer, so the encoding cannot be left for later.
  const encoding = reader.settleEncoding();
  const isFragment = contextName !== '';
  return new Owner({ tree, address, encoding, isXhtml, isFragment, scripting }, maxItems).page;
}
