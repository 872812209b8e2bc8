// The objects that a program sees, of which element.ts has the element's own members. Their fields are
// private, so that copying or comparing one does not go through its whole page.

import { Name } from '../../assembly/names.js';
import { Kind } from '../../assembly/terms.js';
import { append } from '../built-ins.js';
import type { FlatTree } from '../structure/flat-tree.js';
import { type HasTreeHandle, TREE_HANDLE, type TreeHandle } from '../structure/tree-handle.js';
import { describeOther, INSPECT } from './describe.js';
import { firstChildNode, lastChildNode, nodeAfter, nodeBefore, wholeText } from './node-walk.js';
import type { Owner } from './owner.js';
import type { Page, PageElement, PageNode } from './types.js';
import { firstChild, lastChild, NONE, nextSibling, previousSibling } from './walk.js';

export const enum NodeType {
  Element = 1,
  Text = 3,
  Instruction = 7,
  Comment = 8,
  Document = 9,
  Doctype = 10,
}

const NO_NODES: readonly never[] = Object.freeze([]);

/** `Later` is what its children and later siblings can be. */
export abstract class BaseNode<Later extends PageNode = PageNode> {
  readonly #owner: Owner;
  readonly #node: number;

  constructor(owner: Owner, node: number) {
    this.#owner = owner;
    this.#node = node;
  }

  protected get owner(): Owner {
    return this.#owner;
  }

  protected get node(): number {
    return this.#node;
  }

  get parentNode(): PageElement | Page | null {
    return this.#node === NONE ? null : (this.parentElement ?? this.#owner.page);
  }

  get parentElement(): PageElement | null {
    return this.#owner.elementOrNull(this.#go(parentOf));
  }

  get previousSibling(): PageNode | null {
    return this.#owner.nodeOrNull(this.#go(nodeBefore));
  }

  get nextSibling(): Later | null {
    return this.#owner.nodeOrNull(this.#go(nodeAfter));
  }

  get previousElementSibling(): PageElement | null {
    return this.#owner.elementOrNull(this.#go(previousSibling));
  }

  get nextElementSibling(): PageElement | null {
    return this.#owner.elementOrNull(this.#go(nextSibling));
  }

  get firstChild(): Later | null {
    return this.#owner.nodeOrNull(firstChildNode(this.#owner.tree, this.#node));
  }

  get lastChild(): Later | null {
    return this.#owner.nodeOrNull(lastChildNode(this.#owner.tree, this.#node));
  }

  /** The page itself has no parent and no siblings. */
  #go(way: (tree: FlatTree, node: number) => number): number {
    return this.#node === NONE ? NONE : way(this.#owner.tree, this.#node);
  }
}

function parentOf(tree: FlatTree, node: number): number {
  return tree.parent(node);
}

/** A text, a comment, a processing instruction or a doctype. */
export class LeafNode extends BaseNode {
  get nodeType(): NodeType {
    const kind = this.owner.tree.kind(this.node);
    if (kind === Kind.Text) return NodeType.Text;
    if (kind === Kind.Comment) return NodeType.Comment;
    return kind === Kind.Doctype ? NodeType.Doctype : NodeType.Instruction;
  }

  get nodeName(): string {
    const { owner, node, nodeType } = this;
    if (nodeType === NodeType.Doctype) return owner.tree.doctype(node).name ?? '';
    if (nodeType === NodeType.Instruction) return owner.tree.target(node);
    return nodeType === NodeType.Text ? '#text' : '#comment';
  }

  get textContent(): string | null {
    const { owner, node, nodeType } = this;
    if (nodeType === NodeType.Doctype) return null;
    return nodeType === NodeType.Text ? wholeText(owner.tree, node) : owner.tree.data(node);
  }

  get nodeValue(): string | null {
    return this.textContent;
  }

  get data(): string | undefined {
    return this.textContent ?? undefined;
  }

  get childNodes(): readonly never[] {
    return NO_NODES;
  }

  [INSPECT](): string {
    const { nodeType, nodeName, data } = this;
    if (nodeType === NodeType.Doctype) return describeOther('#doctype', nodeName);
    return describeOther(nodeType === NodeType.Instruction ? `?${nodeName}` : nodeName, data);
  }
}

/** The page, or an element. */
export abstract class ParentNode<Later extends PageNode>
  extends BaseNode<Later>
  implements HasTreeHandle
{
  /** They are kept, since programs index them in loops. One field serves both, as most stay unused. */
  #lists: { children?: readonly PageElement[]; childNodes?: readonly Later[] } | undefined =
    undefined;

  get nodeValue(): null {
    return null;
  }

  get childNodes(): readonly Later[] {
    this.#lists ??= {};
    this.#lists.childNodes ??= listFrom(
      this.firstChild,
      (node) => node.nextSibling as Later | null,
    );
    return this.#lists.childNodes;
  }

  get children(): readonly PageElement[] {
    this.#lists ??= {};
    this.#lists.children ??= listFrom(this.firstElementChild, (node) => node.nextElementSibling);
    return this.#lists.children;
  }

  get firstElementChild(): PageElement | null {
    return this.owner.elementOrNull(firstChild(this.owner.tree, this.node));
  }

  get lastElementChild(): PageElement | null {
    return this.owner.elementOrNull(lastChild(this.owner.tree, this.node));
  }

  querySelector(selector: string): PageElement | null {
    return this.owner.first(selector, this.node);
  }

  querySelectorAll(selector: string): PageElement[] {
    return this.owner.all(selector, this.node);
  }

  [TREE_HANDLE](): TreeHandle {
    return { document: this.owner.document, node: this.node };
  }
}

function listFrom<Item>(first: Item | null, next: (item: Item) => Item | null): readonly Item[] {
  const items: Item[] = [];
  for (let item = first; item !== null; item = next(item)) append(items, item);
  return Object.freeze(items);
}

export class DocumentNode extends ParentNode<PageNode> implements Page {
  get nodeType(): NodeType.Document {
    return NodeType.Document;
  }

  get nodeName(): string {
    return '#document';
  }

  get textContent(): null {
    return null;
  }

  get documentElement(): PageElement | null {
    return this.firstElementChild;
  }

  get head(): PageElement | null {
    return this.#childOfHtml([Name.Head]);
  }

  get body(): PageElement | null {
    return this.#childOfHtml([Name.Body, Name.Frameset]);
  }

  [INSPECT](): string {
    return describeOther(this.nodeName, this.owner.document.address);
  }

  #childOfHtml(names: Name[]): PageElement | null {
    const { tree } = this.owner;
    const root = firstChild(tree, NONE);
    let child = tree.isHtml(root, Name.Html) ? firstChild(tree, root) : NONE;
    while (child !== NONE && !names.some((name) => tree.isHtml(child, name)))
      child = nextSibling(tree, child);
    return this.owner.elementOrNull(child);
  }
}
