// The objects that a program sees. Their fields are private, so that logging one does not print its
// whole page.

import { Name } from '../../assembly/names.js';
import { Namespace } from '../../assembly/terms.js';
import { append } from '../built-ins.js';
import { compileSelector } from '../selectors/index.js';
import { NO_VALUE_NEEDED } from '../selectors/types.js';
import type { FlatTree } from '../structure/flat-tree.js';
import {
  type HasTreeHandle,
  type ParsedDocument,
  TREE_HANDLE,
  type TreeHandle,
} from '../structure/tree-handle.js';
import { replaceInSlices } from '../text/slices.js';
import { findByQualifiedName } from './attributes.js';
import { Matcher } from './matcher.js';
import { Search } from './search.js';
import { innerHtmlOf, outerHtmlOf } from './serialize.js';
import { textContentOf } from './text.js';
import type { Page, PageElement } from './types.js';
import { firstChild, NONE, nextSibling, previousSibling } from './walk.js';

/** What a page and its elements share. */
class Owner {
  readonly document: ParsedDocument;
  readonly tree: FlatTree;
  private readonly matcher: Matcher;
  private readonly search: Search;
  private elements: (PageElement | undefined)[] | undefined = undefined;

  constructor(document: ParsedDocument) {
    this.document = document;
    this.tree = document.tree;
    this.matcher = new Matcher(document);
    this.search = new Search(document.tree, this.matcher);
  }

  element(node: number): PageElement {
    this.elements ??= new Array(this.tree.count);
    this.elements[node] ??= new ElementNode(this, node);
    return this.elements[node];
  }

  elementOrNull(node: number): PageElement | null {
    return node === NONE ? null : this.element(node);
  }

  first(selector: string, scope: number): PageElement | null {
    let found = NONE;
    this.search.run(compileSelector(selector), scope, (element) => {
      found = element;
      return false;
    });
    return this.elementOrNull(found);
  }

  all(selector: string, scope: number): PageElement[] {
    const found: PageElement[] = [];
    this.search.run(compileSelector(selector), scope, (element) => {
      append(found, this.element(element));
      return true;
    });
    return found;
  }

  /** The nearest match among an element and those of its ancestors that lie inside `limit`. */
  nearest(source: string, element: number, limit: number): number {
    const { tree, matcher } = this;
    const selector = compileSelector(source);
    matcher.begin(selector, element);
    for (let node = element; node !== limit; node = tree.parent(node))
      if (selector.test(matcher, node)) return node;
    return NONE;
  }
}

export class DocumentNode implements Page, HasTreeHandle {
  readonly #owner: Owner;

  constructor(document: ParsedDocument) {
    this.#owner = new Owner(document);
  }

  get documentElement(): PageElement | null {
    return this.#owner.elementOrNull(firstChild(this.#owner.tree, NONE));
  }

  get head(): PageElement | null {
    return this.#childOfHtml([Name.Head]);
  }

  get body(): PageElement | null {
    return this.#childOfHtml([Name.Body, Name.Frameset]);
  }

  querySelector(selector: string): PageElement | null {
    return this.#owner.first(selector, NONE);
  }

  querySelectorAll(selector: string): PageElement[] {
    return this.#owner.all(selector, NONE);
  }

  [TREE_HANDLE](): TreeHandle {
    return { document: this.#owner.document, node: NONE };
  }

  #childOfHtml(names: Name[]): PageElement | null {
    const { tree } = this.#owner;
    const root = firstChild(tree, NONE);
    let child = tree.isHtml(root, Name.Html) ? firstChild(tree, root) : NONE;
    while (child !== NONE && !names.some((name) => tree.isHtml(child, name)))
      child = nextSibling(tree, child);
    return this.#owner.elementOrNull(child);
  }
}

class ElementNode implements PageElement, HasTreeHandle {
  readonly #owner: Owner;
  readonly #node: number;
  #children: readonly PageElement[] | undefined = undefined;

  constructor(owner: Owner, node: number) {
    this.#owner = owner;
    this.#node = node;
  }

  get localName(): string {
    return this.#owner.tree.localName(this.#node);
  }

  get tagName(): string {
    const { tree, document } = this.#owner;
    if (document.isXhtml) return tree.qualifiedName(this.#node);
    if (tree.namespace(this.#node) !== Namespace.Html) return this.localName;
    return replaceInSlices(this.localName, /[a-z]+/g, (letters) => letters.toUpperCase());
  }

  get namespaceURI(): string {
    return this.#owner.tree.namespaceUri(this.#node);
  }

  get id(): string {
    return this.getAttribute('id') ?? '';
  }

  get className(): string {
    return this.getAttribute('class') ?? '';
  }

  get textContent(): string {
    return textContentOf(this.#owner.tree, this.#node);
  }

  get innerHTML(): string {
    return innerHtmlOf(this.#owner.document, this.#node);
  }

  get outerHTML(): string {
    return outerHtmlOf(this.#owner.document, this.#node);
  }

  get parentElement(): PageElement | null {
    return this.#owner.elementOrNull(this.#owner.tree.parent(this.#node));
  }

  /** It is kept, since programs index it in loops. */
  get children(): readonly PageElement[] {
    if (this.#children !== undefined) return this.#children;
    const children: PageElement[] = [];
    for (let child = this.firstElementChild; child !== null; child = child.nextElementSibling)
      append(children, child);
    this.#children = Object.freeze(children);
    return children;
  }

  get firstElementChild(): PageElement | null {
    return this.#owner.elementOrNull(firstChild(this.#owner.tree, this.#node));
  }

  get previousElementSibling(): PageElement | null {
    return this.#owner.elementOrNull(previousSibling(this.#owner.tree, this.#node));
  }

  get nextElementSibling(): PageElement | null {
    return this.#owner.elementOrNull(nextSibling(this.#owner.tree, this.#node));
  }

  get start(): number {
    return this.#owner.tree.nodes.start(this.#node);
  }

  get end(): number {
    return this.#owner.tree.nodes.end(this.#node);
  }

  getAttribute(name: string): string | null {
    return findByQualifiedName(this.#owner.document, this.#node, name, 0) ?? null;
  }

  hasAttribute(name: string): boolean {
    return (
      findByQualifiedName(this.#owner.document, this.#node, name, NO_VALUE_NEEDED) !== undefined
    );
  }

  getAttributeNames(): string[] {
    return this.#owner.tree.attributes(this.#node).map(({ name }) => name);
  }

  querySelector(selector: string): PageElement | null {
    return this.#owner.first(selector, this.#node);
  }

  querySelectorAll(selector: string): PageElement[] {
    return this.#owner.all(selector, this.#node);
  }

  matches(selector: string): boolean {
    return this.#owner.nearest(selector, this.#node, this.#owner.tree.parent(this.#node)) !== NONE;
  }

  closest(selector: string): PageElement | null {
    return this.#owner.elementOrNull(this.#owner.nearest(selector, this.#node, NONE));
  }

  [TREE_HANDLE](): TreeHandle {
    return { document: this.#owner.document, node: this.#node };
  }
}
