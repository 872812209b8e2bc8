/** What an element can hold. `nodeType` tells them apart. */
export type PageChild = PageElement | PageText | PageComment | PageInstruction;

/** What the page itself can hold. */
export type PageNode = PageChild | PageDoctype;

/** A read-only part of the DOM's `Node`. A node is always the same object. */
interface AnyNode<Child, Next> {
  /** The `tagName`, `#text`, `#comment` or `#document`, an instruction's target or a doctype's name. */
  readonly nodeName: string;
  readonly parentNode: PageElement | Page | null;
  readonly parentElement: PageElement | null;
  readonly childNodes: readonly Child[];
  readonly firstChild: Child | null;
  readonly lastChild: Child | null;
  readonly previousSibling: PageNode | null;
  readonly nextSibling: Next | null;
}

interface AmongElements {
  readonly previousElementSibling: PageElement | null;
  readonly nextElementSibling: PageElement | null;
}

interface CharacterData<Next> extends AnyNode<never, Next>, AmongElements {
  readonly textContent: string;
  /** The same as `textContent`. */
  readonly data: string;
  /** The same as `textContent`. */
  readonly nodeValue: string;
}

/** All the text between two other nodes, decoded. */
export interface PageText extends CharacterData<PageChild> {
  readonly nodeType: 3;
}

/** Such as `<?target data?>`. */
export interface PageInstruction extends CharacterData<PageNode> {
  readonly nodeType: 7;
}

export interface PageComment extends CharacterData<PageNode> {
  readonly nodeType: 8;
}

export interface PageDoctype extends AnyNode<never, PageChild> {
  readonly nodeType: 10;
  readonly textContent: null;
  readonly nodeValue: null;
}

export interface Queryable {
  readonly nodeValue: null;
  readonly children: readonly PageElement[];
  readonly firstElementChild: PageElement | null;
  readonly lastElementChild: PageElement | null;
  /** The first descendant that matches, in document order. */
  querySelector(selector: string): PageElement | null;
  querySelectorAll(selector: string): PageElement[];
}

/** A parsed document: a read-only part of the DOM's `Document`. */
export interface Page extends AnyNode<PageNode, PageNode>, Queryable {
  readonly nodeType: 9;
  readonly textContent: null;
  /** These three are null only in XHTML or a fragment that lacks them. */
  readonly documentElement: PageElement | null;
  readonly head: PageElement | null;
  /** The `body` or the `frameset`. */
  readonly body: PageElement | null;
}

/** A read-only part of the DOM's `Element`. */
export interface PageElement extends AnyNode<PageChild, PageChild>, AmongElements, Queryable {
  readonly nodeType: 1;
  readonly localName: string;
  /** In capitals for an HTML element. */
  readonly tagName: string;
  readonly namespaceURI: string;
  readonly id: string;
  readonly className: string;
  readonly textContent: string;
  readonly innerHTML: string;
  readonly outerHTML: string;
  /**
   * Of `a`, `area`, `link` and `base`: the attribute, resolved by the page's address and `<base>`. It
   * is as written where that fails, and '' where it is missing. Other elements give `undefined`.
   */
  readonly href: string | undefined;
  /** The same, of `img`, `script`, `iframe` and the other elements that load something. */
  readonly src: string | undefined;
  /** The offset of the start tag, or of the place where it is implied. */
  readonly start: number;
  /** The offset after the end tag, or of the place where that is implied. */
  readonly end: number;
  getAttribute(name: string): string | null;
  hasAttribute(name: string): boolean;
  getAttributeNames(): string[];
  matches(selector: string): boolean;
  closest(selector: string): PageElement | null;
}
