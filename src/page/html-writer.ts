// The Standard's algorithm for serializing HTML.

import { Namespace, TextMode } from '../../assembly/terms.js';
import { textModeOf } from '../kernel/element-traits.js';
import type { FlatTree } from '../structure/flat-tree.js';
import { MarkupWriter } from './markup-writer.js';

const SPECIAL_IN_TEXT = /[&<>\xa0]/g;
const SPECIAL_IN_VALUE = /[&<>"\xa0]/g;

export class HtmlWriter extends MarkupWriter {
  private readonly scripting: boolean;

  constructor(tree: FlatTree, scripting: boolean) {
    super(tree);
    this.scripting = scripting;
  }

  writeElement(element: number): number {
    const { tree, markup } = this;
    const tagName = tree.localName(element);
    markup.append(`<${tagName}`);
    for (const { name, value } of tree.attributes(element))
      this.writeAttribute(name, value, SPECIAL_IN_VALUE);
    markup.append('>');
    const after = this.writeChildren(element);
    if (!this.isVoid(element)) markup.append(`</${tagName}>`);
    return after;
  }

  protected writeText(text: string, parent: number): void {
    const { tree } = this;
    const isRaw =
      tree.namespace(parent) === Namespace.Html &&
      textModeOf(tree.name(parent), this.scripting) > TextMode.Rcdata;
    if (isRaw) this.markup.append(text);
    else this.writeEscaped(text, SPECIAL_IN_TEXT);
  }
}
