// `innerHTML` and `outerHTML`. The tree has a bounded depth, so the writers may recurse.

import type { ParsedDocument } from '../structure/tree-handle.js';
import { HtmlWriter } from './html-writer.js';
import type { MarkupWriter } from './markup-writer.js';
import { XmlWriter } from './xml-writer.js';

function writerFor({ tree, isXhtml, scripting }: ParsedDocument): MarkupWriter {
  return isXhtml ? new XmlWriter(tree) : new HtmlWriter(tree, scripting);
}

export function innerHtmlOf(document: ParsedDocument, element: number): string {
  const writer = writerFor(document);
  writer.writeChildren(element);
  return writer.markup.take();
}

export function outerHtmlOf(document: ParsedDocument, element: number): string {
  const writer = writerFor(document);
  writer.writeElement(element);
  return writer.markup.take();
}
