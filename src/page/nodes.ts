// The objects that a program sees, of which element.ts has the element's own members. Their fields are
// private, so that copying or comparing one does not go through its whole page.

import { Name } from '../../assembly/names.js';
import { Kind } from '../../assembly/terms.js';
import { append } from '../built-ins.js';
import { type HasTreeHandle, TREE_HANDLE, type TreeHandle } from '../structure/tree-handle.js';
import { describeOther, INSPECT } from './describe.js';
import { firstChildNode, lastChildNode, nodeAfter, nodeBefore, wholeText } from './node-walk.js';
import type { Owner } from './owner.js';
import type { Page, PageElement, PageNode } from './types.js';
import { firstChild, lastChild, NONE, nextSibling } from './walk.js';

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
    return this.parentElement ?? this.#owner.page;
  }

  get parentElement(): PageElement | null {
    return this.#owner.elementOrNull(this.#owner.tree.parent(this.#node));
  }

  get previousSibling(): PageNode | null {
    return this.#owner.nodeOrNull(nodeBefore(this.#owner.tree, this.#node));
  }

  get nextSibling(): Later | null {
    return this.#owner.nodeOrNull(nodeAfter(this.#owner.tree, this.#node));
  }

  get firstChild(): Later | null {
    return this.#owner.nodeOrNull(firstChildNode(this.#owner.tree, this.#node));
  }

  get lastChild(): Later | null {
    return this.#owner.nodeOrNull(lastChildNode(this.#owner.tree, this.#node));
  }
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

  get previousElementSibling(): PageElement | null {
    return this.owner.elementOrNull(this.owner.gapAround(this.node).before);
  }

  get nextElementSibling(): PageElement | null {
    return this.owner.elementOrNull(this.owner.gapAround(this.node).after);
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
  // Both are kept, since programs index them in loops.
  #childNodes: readonly Later[] | undefined = undefined;
  #children: readonly PageElement[] | undefined = undefined;

  get nodeValue(): null {
    return null;
  }

  get childNodes(): readonly Later[] {
    if (this.#childNodes !== undefined) return this.#childNodes;
    const { owner } = this;
    const nodes: Later[] = [];
    let node = firstChildNode(owner.tree, this.node);
    for (; node !== NONE; node = nodeAfter(owner.tree, node)) append(nodes, owner.anyNode(node));
    this.#childNodes = Object.freeze(nodes);
    return nodes;
  }

  get children(): readonly PageElement[] {
    if (this.#children !== undefined) return this.#children;
    const { owner } = this;
    const children: PageElement[] = [];
    let node = firstChild(owner.tree, this.node);
    for (; node !== NONE; node = nextSibling(owner.tree, node))
      append(children, owner.element(node));
    this.#children = Object.freeze(children);
    return children;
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

  override get parentNode(): null {
    return null;
  }

  override get parentElement(): null {
    return null;
  }

  override get previousSibling(): null {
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
