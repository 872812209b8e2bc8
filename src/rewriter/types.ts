// The interface of Cloudflare's HTMLRewriter, and the three members that decode and escape.

// A project declares these classes through the DOM library, Node's types or Cloudflare's, each in its
// own way. In one that has none of those, they are `any`.
/** @ts-ignore */
export type WebResponse = Response;
/** @ts-ignore */
export type WebStream = ReadableStream;
/** @ts-ignore */
export type WebTransformStream = TransformStream;

/** A response or a stream is read as UTF-8. */
export type Content = string | WebResponse | WebStream;

export interface ContentOptions {
  /** Write the content as it is. Without this it stays text, or is refused. */
  html?: boolean | undefined;
}

interface Placed {
  before(content: Content, options?: ContentOptions): this;
  after(content: Content, options?: ContentOptions): this;
  remove(): this;
}

interface Replaceable extends Placed {
  readonly removed: boolean;
  replace(content: Content, options?: ContentOptions): this;
}

export interface Element extends Replaceable {
  /** In lower case, except in XHTML. */
  tagName: string;
  readonly namespaceURI: string;
  /** Names and undecoded values. */
  readonly attributes: IterableIterator<[name: string, value: string]>;
  readonly selfClosing: boolean;
  /** False for a void element, and for one that a slash closes. */
  readonly canHaveContent: boolean;
  /** The value as it is written, with its character references. */
  getAttribute(name: string): string | null;
  hasAttribute(name: string): boolean;
  /** Takes a value as it is to be written. Only its quotes are escaped. */
  setAttribute(name: string, value: string): this;
  removeAttribute(name: string): this;
  /** The value that a browser reads. */
  attr(name: string): string | null;
  /** Takes the value that a browser is to read. */
  setAttr(name: string, value: string): this;
  prepend(content: Content, options?: ContentOptions): this;
  append(content: Content, options?: ContentOptions): this;
  setInnerContent(content: Content, options?: ContentOptions): this;
  removeAndKeepContent(): this;
  /** Also called where the end is implied. A later handler replaces an earlier one. */
  onEndTag(handler: (endTag: EndTag) => unknown): void;
}

export interface EndTag extends Placed {
  name: string;
}

export interface Text extends Replaceable {
  /** As it is written, with its character references. */
  readonly text: string;
  /** The text that a browser reads. */
  readonly data: string;
  /** A run of text comes whole, and then an empty chunk for which this is true. */
  readonly lastInTextNode: boolean;
}

export interface Comment extends Replaceable {
  text: string;
}

export interface Doctype {
  readonly name: string | null;
  readonly publicId: string | null;
  readonly systemId: string | null;
  readonly removed: boolean;
  remove(): this;
}

export interface DocumentEnd {
  append(content: Content, options?: ContentOptions): this;
}

/** On a stream or a response, a handler may return a promise, which is waited for. */
export interface ElementHandlers {
  element?(element: Element): unknown;
  text?(text: Text): unknown;
  comments?(comment: Comment): unknown;
}

export interface DocumentHandlers {
  doctype?(doctype: Doctype): unknown;
  text?(text: Text): unknown;
  comments?(comment: Comment): unknown;
  end?(end: DocumentEnd): unknown;
}
