export interface Queryable {
  /** The first descendant that matches, in document order. */
  querySelector(selector: string): PageElement | null;
  querySelectorAll(selector: string): PageElement[];
}

/** A parsed document: a read-only part of the DOM's `Document`. */
export interface Page extends Queryable {
  /** These three are null only in XHTML or a fragment that lacks them. */
  readonly documentElement: PageElement | null;
  readonly head: PageElement | null;
  /** The `body` or the `frameset`. */
  readonly body: PageElement | null;
}

/** A read-only part of the DOM's `Element`. An element is always the same object. */
export interface PageElement extends Queryable {
  readonly localName: string;
  /** In capitals for an HTML element. */
  readonly tagName: string;
  readonly namespaceURI: string;
  readonly id: string;
  readonly className: string;
  readonly textContent: string;
  readonly innerHTML: string;
  readonly outerHTML: string;
  readonly parentElement: PageElement | null;
  readonly children: readonly PageElement[];
  readonly firstElementChild: PageElement | null;
  readonly previousElementSibling: PageElement | null;
  readonly nextElementSibling: PageElement | null;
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
