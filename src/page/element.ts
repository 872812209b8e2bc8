import { Name } from '../../assembly/names.js';
import { Namespace } from '../../assembly/terms.js';
import { NO_VALUE_NEEDED } from '../selectors/types.js';
import { replaceInSlices } from '../text/slices.js';
import { findByQualifiedName } from './attributes.js';
import { describeElement, INSPECT } from './describe.js';
import { NodeType, ParentNode } from './nodes.js';
import { innerHtmlOf, outerHtmlOf } from './serialize.js';
import { textContentOf } from './text.js';
import type { PageChild, PageElement } from './types.js';
import { NONE, nextSibling, previousSibling } from './walk.js';

export class ElementNode extends ParentNode<PageChild> implements PageElement {
  get nodeType(): NodeType.Element {
    return NodeType.Element;
  }

  get nodeName(): string {
    return this.tagName;
  }

  get localName(): string {
    return this.owner.tree.localName(this.node);
  }

  get tagName(): string {
    const { tree, document } = this.owner;
    if (document.isXhtml) return tree.qualifiedName(this.node);
    if (tree.namespace(this.node) !== Namespace.Html) return this.localName;
    return replaceInSlices(this.localName, /[a-z]+/g, (letters) => letters.toUpperCase());
  }

  get namespaceURI(): string {
    return this.owner.tree.namespaceUri(this.node);
  }

  get id(): string {
    return this.getAttribute('id') ?? '';
  }

  get className(): string {
    return this.getAttribute('class') ?? '';
  }

  get href(): string | undefined {
    return this.owner.address(this.node, Name.Href);
  }

  get src(): string | undefined {
    return this.owner.address(this.node, Name.Src);
  }

  get textContent(): string {
    return textContentOf(this.owner.tree, this.node);
  }

  get innerHTML(): string {
    return innerHtmlOf(this.owner.document, this.node);
  }

  get outerHTML(): string {
    return outerHtmlOf(this.owner.document, this.node);
  }

  get previousElementSibling(): PageElement | null {
    return this.owner.elementOrNull(previousSibling(this.owner.tree, this.node));
  }

  get nextElementSibling(): PageElement | null {
    return this.owner.elementOrNull(nextSibling(this.owner.tree, this.node));
  }

  get start(): number {
    return this.owner.tree.nodes.start(this.node);
  }

  get end(): number {
    return this.owner.tree.nodes.end(this.node);
  }

  getAttribute(name: string): string | null {
    return findByQualifiedName(this.owner.document, this.node, name, 0) ?? null;
  }

  hasAttribute(name: string): boolean {
    return findByQualifiedName(this.owner.document, this.node, name, NO_VALUE_NEEDED) !== undefined;
  }

  getAttributeNames(): string[] {
    return this.owner.tree.attributes(this.node).map(({ name }) => name);
  }

  matches(selector: string): boolean {
    return this.owner.nearest(selector, this.node, this.owner.tree.parent(this.node)) !== NONE;
  }

  closest(selector: string): PageElement | null {
    return this.owner.elementOrNull(this.owner.nearest(selector, this.node, NONE));
  }

  [INSPECT](): string {
    const { tree, document } = this.owner;
    return describeElement(tree, this.node, document.isXhtml ? this.tagName : this.localName);
  }
}
