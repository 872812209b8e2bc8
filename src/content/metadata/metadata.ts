import { Kind } from '../../../assembly/terms.js';
import { Budget } from '../../budget.js';
import { wrongArgument } from '../../errors.js';
import { extractFromInput } from '../../extract/extraction.js';
import type { LinkOptions } from '../../extract/types.js';
import { resolveOptions } from '../../input/options.js';
import type { Input } from '../../input/types.js';
import type { Page } from '../../page/index.js';
import { parseAddress } from '../../resolve/resolve.js';
import { elementsNamed, resolverOf } from '../../structure/document-elements.js';
import type { FlatTree } from '../../structure/flat-tree.js';
import { treeHandleOf } from '../../structure/tree-handle.js';
import { detach } from '../../text/own-strings.js';
import { TextBuilder } from '../../text/text-builder.js';
import { ELEMENTS, MetadataBuilder, type ReadAttribute } from './builder.js';
import { METADATA } from './from-excerpt.js';
import type { Metadata } from './types.js';

/** The title, language, `<meta>` and `<link>` elements and JSON-LD of the whole document. */
export function extractMetadata(from: Input | Page, options?: LinkOptions): Metadata {
  const handle = treeHandleOf(from);
  if (handle === undefined) return extractFromInput(METADATA, from as Input, options);
  if (handle.node !== 0) throw wrongArgument('the input', 'HTML or a whole page', from);
  const { document } = handle;
  const settings = resolveOptions(options);
  const budget = new Budget(settings.maxItems, document.tree.length);
  const builder = new MetadataBuilder(settings, budget);
  readTree(document.tree, builder);
  const resolve = resolverOf(document, budget, parseAddress(options?.baseUrl));
  return builder.finish(builder.entries, resolve);
}

function readTree(tree: FlatTree, builder: MetadataBuilder): void {
  const { nodes } = tree;
  for (const name of ELEMENTS) {
    // As an excerpt has them: in the order of the source, and without copies.
    const elements = elementsNamed(tree, name).sort((a, b) => nodes.start(a) - nodes.start(b));
    for (const [index, element] of elements.entries()) {
      if (index > 0 && nodes.start(element) === nodes.start(elements[index - 1])) continue;
      const read: ReadAttribute = (attribute) => {
        const value = tree.attribute(element, attribute);
        return value && detach(value);
      };
      const start = nodes.start(element);
      if (builder.addElement(name, start, read))
        builder.addText(name, start, textInside(tree, element));
    }
  }
}

function textInside(tree: FlatTree, element: number): string {
  const text = new TextBuilder();
  for (let node = element + 1; node < tree.count && tree.parent(node) >= element; node++) {
    if (tree.kind(node) === Kind.Text) text.append(tree.text(node));
  }
  return text.take();
}
