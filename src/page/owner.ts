// What a page and its nodes share. It makes each node's object once, when that is first asked for.

import { append } from '../built-ins.js';
import { compileSelector } from '../selectors/index.js';
import type { FlatTree } from '../structure/flat-tree.js';
import type { ParsedDocument } from '../structure/tree-handle.js';
import { Addresses, type AddressName } from './addresses.js';
import { ElementNode } from './element.js';
import { Matcher } from './matcher.js';
import { type BaseNode, DocumentNode, LeafNode } from './nodes.js';
import { Search } from './search.js';
import type { Page, PageElement, PageNode } from './types.js';
import { NONE, nextSibling, previousSibling } from './walk.js';

/** The children of `parent` that lie between two elements. Either may be `NONE`. */
interface Gap {
  readonly parent: number;
  readonly before: number;
  readonly after: number;
}

function isInGap(tree: FlatTree, leaf: number, { parent, before, after }: Gap): boolean {
  return tree.parent(leaf) === parent && leaf > before && (leaf < after || after === NONE);
}

export class Owner {
  readonly document: ParsedDocument;
  readonly tree: FlatTree;
  readonly page: Page = new DocumentNode(this, NONE);
  private readonly matcher: Matcher;
  private readonly search: Search;
  private readonly maxItems: number;
  private nodes: (BaseNode | undefined)[] | undefined = undefined;
  private addresses: Addresses | undefined = undefined;
  private gap: Gap | undefined = undefined;

  constructor(document: ParsedDocument, maxItems: number) {
    this.maxItems = maxItems;
    this.document = document;
    this.tree = document.tree;
    this.matcher = new Matcher(document);
    this.search = new Search(document.tree, this.matcher);
  }

  element(node: number): PageElement {
    this.nodes ??= new Array(this.tree.count);
    this.nodes[node] ??= new ElementNode(this, node);
    return this.nodes[node] as ElementNode;
  }

  elementOrNull(node: number): PageElement | null {
    return node === NONE ? null : this.element(node);
  }

  /** The flat tree knows each node's kind, and types.ts says which kinds a member can give. */
  anyNode<Found extends PageNode>(node: number): Found {
    this.nodes ??= new Array(this.tree.count);
    this.nodes[node] ??= new (this.tree.isElement(node) ? ElementNode : LeafNode)(this, node);
    return this.nodes[node] as unknown as Found;
  }

  nodeOrNull<Found extends PageNode>(node: number): Found | null {
    return node === NONE ? null : this.anyNode<Found>(node);
  }

  address(element: number, name: AddressName): string | undefined {
    this.addresses ??= new Addresses(this.document, this.maxItems);
    return this.addresses.of(element, name);
  }

  /** The last is kept, or each comment of `<!><!><!>…` would walk past all the others. */
  gapAround(leaf: number): Gap {
    const { tree } = this;
    if (this.gap === undefined || !isInGap(tree, leaf, this.gap)) {
      const parent = tree.parent(leaf);
      this.gap = { parent, before: previousSibling(tree, leaf), after: nextSibling(tree, leaf) };
    }
    return this.gap;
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
