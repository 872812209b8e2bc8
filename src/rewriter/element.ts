import { Kind, TagFlag } from '../../assembly/layout.js';
import { wrongArgument } from '../errors.js';
import { hasFlag, kindOf } from '../kernel/records.js';
import { NAMESPACE_URIS, namespaceOf } from '../structure/foreign-names.js';
import { escapeValue } from '../tokens/escape.js';
import type { StartTag } from './start-tag.js';
import { checkedTagName } from './syntax.js';
import { NodeToken } from './tokens.js';
import type { Content, ContentOptions, Element, EndTag } from './types.js';

export class ElementToken extends NodeToken implements Element {
  private readonly startTag: StartTag;

  constructor(startTag: StartTag) {
    super();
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
    return NAMESPACE_URIS[namespaceOf(this.tag().head)];
  }

  get attributes(): IterableIterator<[string, string]> {
    return this.tag().entries().values();
  }

  get selfClosing(): boolean {
    return this.tag().hasSlash;
  }

  get canHaveContent(): boolean {
    return kindOf(this.tag().head) === Kind.StartTag;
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
    this.tag().remove(String(name));
    return this;
  }

  attr(name: string): string | null {
    const value = this.getAttribute(name);
    return value === null ? null : this.startTag.decode(value);
  }

  setAttr(name: string, value: string): this {
    return this.setAttribute(name, this.startTag.keepSpaces(escapeValue(String(value))));
  }

  prepend(content: Content, options?: ContentOptions): this {
    const edits = this.edit();
    edits.prepended.push(edits.piece(content, options));
    return this;
  }

  append(content: Content, options?: ContentOptions): this {
    const edits = this.edit();
    edits.appended.push(edits.piece(content, options));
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
    if (!this.canHaveContent && !hasFlag(this.startTag.head, TagFlag.Repeated)) {
      throw new TypeError(`No end tag: this ${this.tagName} element cannot have content`);
    }
    this.edit().onEndTag = handler.bind(this);
  }

  private tag(): StartTag {
    this.check();
    return this.startTag;
  }
}
