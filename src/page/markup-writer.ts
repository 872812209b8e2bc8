// What writing HTML and writing XML have in common.

import { Kind, Namespace } from '../../assembly/terms.js';
import { Trait } from '../../assembly/traits.js';
import { TRAITS } from '../kernel/element-traits.js';
import type { FlatTree } from '../structure/flat-tree.js';
import { replaceInSlices } from '../text/slices.js';
import { TextBuilder } from '../text/text-builder.js';
import { isInside } from './walk.js';

const REFERENCES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  '\xa0': '&nbsp;',
  '\t': '&#9;',
  '\n': '&#10;',
  '\r': '&#13;',
};

const referenceFor = (character: string): string => REFERENCES[character];

export abstract class MarkupWriter {
  readonly markup = new TextBuilder();
  protected readonly tree: FlatTree;

  constructor(tree: FlatTree) {
    this.tree = tree;
  }

  /** Like `writeChildren`, it returns the first node after those written. */
  abstract writeElement(element: number): number;

  protected abstract writeText(text: string, parent: number): void;

  writeChildren(parent: number): number {
    const { tree } = this;
    let node = parent + 1;
    while (isInside(tree, node, parent)) {
      if (tree.isElement(node)) node = this.writeElement(node);
      else this.writeLeaf(node++, parent);
    }
    return node;
  }

  protected writeEscaped(text: string, special: RegExp): void {
    this.markup.append(replaceInSlices(text, special, referenceFor));
  }

  protected writeAttribute(name: string, value: string, special: RegExp): void {
    this.markup.append(` ${name}="`);
    this.writeEscaped(value, special);
    this.markup.append('"');
  }

  protected isVoid(element: number): boolean {
    const { tree } = this;
    return (
      tree.namespace(element) === Namespace.Html && (TRAITS[tree.name(element)] & Trait.Void) !== 0
    );
  }

  private writeLeaf(node: number, parent: number): void {
    const { tree, markup } = this;
    const kind = tree.kind(node);
    if (kind === Kind.Text) this.writeText(tree.text(node), parent);
    else if (kind === Kind.Comment) markup.append(`<!--${tree.data(node)}-->`);
    else if (kind === Kind.Instruction)
      markup.append(`<?${tree.target(node)} ${tree.data(node)}?>`);
  }
}
