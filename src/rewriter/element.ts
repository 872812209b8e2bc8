import { wrongArgument } from '../errors.js';
import { decodeAnyValue } from '../kernel/decode.js';
import { NAMESPACE_URIS } from '../structure/foreign-names.js';
import { replaceInSlices } from '../text/slices.js';
import { escapeValue } from '../tokens/escape.js';
import { withPiece } from './content.js';
import type { StartTag } from './start-tag.js';
import { checkedTagName } from './syntax.js';
import { endsWithSlash } from './tag-patch.js';
import { NodeToken } from './tokens.js';
import type { Content, ContentOptions, Element, EndTag } from './types.js';

export class ElementToken extends NodeToken implements Element {
  private readonly startTag: StartTag;
  private readonly opensNothing: boolean;

  constructor(startTag: StartTag, opensNothing: boolean) {
    super();
    this.opensNothing = opensNothing;
    this.startTag = startTag;
  }

  get tagName(): string {
    return this.tag().shownName;
  }

  set tagName(name: string) {
    this.tag().newName = checkedTagName(String(name));
    this.edit();
  }

  get namespaceURI(): string {
    return NAMESPACE_URIS[this.tag().namespace];
  }

  get attributes(): IterableIterator<[string, string]> {
    return this.tag().entries().values();
  }

  get selfClosing(): boolean {
    return endsWithSlash(this.tag());
  }

  get canHaveContent(): boolean {
    return this.tag().canHaveContent;
  }

  getAttribute(name: string): string | null {
    return this.tag().get(String(name));
  }

  hasAttribute(name: string): boolean {
    return this.getAttribute(name) !== null;
  }

  setAttribute(name: string, value: string): this {
    this.tag().set(String(name), String(value));
    return this;
  }

  removeAttribute(name: string): this {
    this.tag().set(String(name), null);
    return this;
  }

  attr(name: string): string | null {
    const value = this.getAttribute(name);
    return value === null ? null : decodeAnyValue(value, this.startTag.isXhtml);
  }

  setAttr(name: string, value: string): this {
    const source = escapeValue(String(value));
    if (!this.startTag.isXhtml) return this.setAttribute(name, source);
    // XML reads a tab or a line feed in a value as a space.
    const escapeSpace = (space: string): string => `&#${space.charCodeAt(0)};`;
    return this.setAttribute(name, replaceInSlices(source, /[\t\n]/g, escapeSpace));
  }

  prepend(content: Content, options?: ContentOptions): this {
    const edits = this.edit();
    edits.prepended = withPiece(edits.prepended, edits.piece(content, options));
    return this;
  }

  append(content: Content, options?: ContentOptions): this {
    const edits = this.edit();
    edits.appended = withPiece(edits.appended, edits.piece(content, options));
    return this;
  }

  setInnerContent(content: Content, options?: ContentOptions): this {
    this.edit().clearContent();
    return this.prepend(content, options);
  }

  override remove(): this {
    this.edit().clearContent();
    return this.removeAndKeepContent();
  }

  removeAndKeepContent(): this {
    const edits = this.edit();
    edits.dropsStart = edits.dropsEnd = true;
    return this;
  }

  onEndTag(handler: (endTag: EndTag) => unknown): void {
    if (typeof handler !== 'function') throw wrongArgument('the handler', 'a function', handler);
    if (!this.canHaveContent && !this.opensNothing) {
      throw new TypeError(`No end tag: this ${this.tagName} element cannot have content`);
    }
    this.edit().onEndTag = handler.bind(this);
  }

  override toJSON(): object {
    const { tagName, namespaceURI, attributes, removed } = this;
    return { tagName, namespaceURI, attributes: [...attributes], removed };
  }

  private tag(): StartTag {
    this.check();
    return this.startTag;
  }
}
