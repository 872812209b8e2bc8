// The Standard's algorithm for serializing HTML. The tree has a bounded depth, so this may recurse.

import { escapeAttribute, escapeText } from 'entities/escape';
import { Kind, Namespace, TextMode } from '../../assembly/layout.js';
import { Trait } from '../../assembly/traits.js';
import { TRAITS, textModeOf } from '../kernel/element-traits.js';
import type { FlatTree } from '../structure/flat-tree.js';
import type { ParsedDocument } from '../structure/tree-handle.js';
import { changeInSlices } from '../text/slices.js';
import { TextBuilder } from '../text/text-builder.js';
import { isInside } from './walk.js';

export function innerHtmlOf(document: ParsedDocument, element: number): string {
  const writer = new HtmlWriter(document);
  writer.writeChildren(element);
  return writer.html.take();
}

export function outerHtmlOf(document: ParsedDocument, element: number): string {
  const writer = new HtmlWriter(document);
  writer.writeElement(element);
  return writer.html.take();
}

function escapeValue(value: string): string {
  return escapeAttribute(value).replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

class HtmlWriter {
  readonly html = new TextBuilder();
  private readonly tree: FlatTree;
  private readonly document: ParsedDocument;

  constructor(document: ParsedDocument) {
    this.tree = document.tree;
    this.document = document;
  }

  /** Like `writeChildren`, it returns the first node after those written. */
  writeElement(element: number): number {
    const { tree, html } = this;
    const tagName = tree.localName(element);
    html.append(`<${tagName}`);
    for (const { name, value } of tree.attributes(element)) {
      html.append(` ${name}="`);
      html.append(changeInSlices(value, escapeValue));
      html.append('"');
    }
    html.append('>');
    const after = this.writeChildren(element);
    if (!this.isVoid(element)) html.append(`</${tagName}>`);
    return after;
  }

  writeChildren(parent: number): number {
    const { tree } = this;
    const isRaw = this.holdsRawText(parent);
    let node = parent + 1;
    while (isInside(tree, node, parent)) {
      if (tree.isElement(node)) node = this.writeElement(node);
      else this.html.append(this.leaf(node++, isRaw));
    }
    return node;
  }

  private leaf(node: number, isRaw: boolean): string {
    const { tree } = this;
    const kind = tree.kind(node);
    if (kind === Kind.Text)
      return isRaw ? tree.text(node) : changeInSlices(tree.text(node), escapeText);
    if (kind === Kind.Comment) return `<!--${tree.data(node)}-->`;
    return kind === Kind.Instruction ? `<?${tree.target(node)} ${tree.data(node)}?>` : '';
  }

  private isVoid(element: number): boolean {
    const { tree } = this;
    return (
      tree.namespace(element) === Namespace.Html && (TRAITS[tree.name(element)] & Trait.Void) !== 0
    );
  }

  private holdsRawText(element: number): boolean {
    const { tree, document } = this;
    return (
      !document.isXhtml &&
      tree.namespace(element) === Namespace.Html &&
      textModeOf(tree.name(element), document.scripting) > TextMode.Rcdata
    );
  }
}
