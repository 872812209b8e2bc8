// The parser's state, and the Standard's "creating and inserting nodes".

import { type ChildNode, Document, type Element } from 'domhandler';
import { Name } from '../../assembly/names.js';
import { NAMES } from '../kernel/names.js';
import type { Scanner } from '../kernel/scanner.js';
import { ActiveFormatting } from './active-formatting.js';
import { ChildLists } from './child-lists.js';
import { Copier } from './copies.js';
import { CurrentToken } from './current-token.js';
import { AttributeMap, ElementNode, HTML_NAMESPACE } from './nodes.js';
import { OpenElement, OpenElements } from './open-elements.js';
import { SelectedContent } from './selected-content.js';
import { TRAITS, Trait } from './traits.js';
import { countLeadingWhitespace } from './whitespace.js';

/** Comments and doctypes are treated alike in nearly every mode, so the dispatcher has their rules. */
export interface InsertionMode {
  text(builder: Builder, data: string): void;
  startTag(builder: Builder, name: Name): void;
  endTag(builder: Builder, name: Name): void;
  /** For a mode in which a document cannot end: its "anything else". Returns the next mode. */
  leave?(builder: Builder): InsertionMode;
}

/** Chromium's limit: with more elements open, a new one becomes the current node's sibling. */
const MAX_DEPTH = 512;

export class Builder {
  readonly document = new Document([]);
  readonly lists = new ChildLists();
  readonly formatting = new ActiveFormatting();
  readonly templateModes: InsertionMode[] = [];
  /** The `noscript` elements of the body, and their copies. */
  readonly noscripts: Element[] = [];
  readonly token: CurrentToken;
  readonly stack: OpenElements;
  readonly copier: Copier;
  readonly selectedContent: SelectedContent;
  readonly scripting: boolean;
  mode: InsertionMode;
  originalMode: InsertionMode;
  /** A fragment's context element, which is not on the stack. */
  context: OpenElement | undefined = undefined;
  head: Element | undefined = undefined;
  form: Element | undefined = undefined;
  framesetOk = true;
  isFostering = false;
  /** A line feed that starts the next token is dropped. */
  skipsLineFeed = false;

  constructor(scanner: Scanner, mode: InsertionMode, scripting: boolean, inputLength: number) {
    this.token = new CurrentToken(scanner);
    this.stack = new OpenElements(
      new OpenElement(createImpliedElement(Name.Unknown), this.document),
      (option) => this.selectedContent.closeOption(option),
    );
    this.copier = new Copier(this.lists, this.noscripts, inputLength);
    this.selectedContent = new SelectedContent(this.stack, this.copier);
    this.scripting = scripting;
    this.mode = this.originalMode = mode;
  }

  adjustedCurrent(): OpenElement {
    const { context, stack } = this;
    return context !== undefined && stack.depth === 1 ? context : stack.current;
  }

  switchTo(mode: InsertionMode): InsertionMode {
    this.mode = mode;
    return mode;
  }

  /** The key on the stack for the tag in hand, as an HTML element. */
  keyOfTag(name: Name): number {
    return name === Name.Unknown ? this.stack.keyOf(this.token.tagName(), false) : name;
  }

  /** The HTML element of the tag in hand. */
  createElement(name: Name): Element {
    const { token } = this;
    const tagName = name === Name.Unknown ? token.tagName() : NAMES[name];
    return new ElementNode(tagName, token.attributes(), HTML_NAMESPACE);
  }

  insertVoid(name: Name): void {
    this.insertNode(this.createElement(name));
  }

  insertElement(name: Name): OpenElement {
    return this.open(this.createElement(name), this.keyOfTag(name), TRAITS[name]);
  }

  /** Inserts and opens an element that has no tag in the source. */
  insertImplied(name: Name): OpenElement {
    return this.open(createImpliedElement(name), name, TRAITS[name]);
  }

  open(element: Element, key: number, traits: number): OpenElement {
    this.insertNode(element, MAX_DEPTH);
    return this.stack.push(element, key, traits);
  }

  /** As in Chromium, a node that will stay empty may lie one level deeper than the others. */
  insertNode(node: ChildNode, maxDepth = MAX_DEPTH + 1): void {
    const { current, depth } = this.stack;
    if (depth > maxDepth && !this.fosters(current)) {
      this.lists.append(current.element.parent ?? current.container, node);
    } else {
      this.insertInto(current, node);
    }
  }

  insertInto(target: OpenElement, node: ChildNode): void {
    if (this.fosters(target)) this.fosterParent(node);
    else this.lists.append(target.container, node);
  }

  insertText(data: string): void {
    const { current } = this.stack;
    if (data === '') return;
    if (this.fosters(current)) this.fosterParent(data);
    else this.lists.insertText(current.container, data, null);
  }

  /** Returns the rest. */
  insertLeadingWhitespace(data: string): string {
    const count = countLeadingWhitespace(data);
    this.insertText(data.slice(0, count));
    return data.slice(count);
  }

  reconstructFormatting(): void {
    for (let entry = this.formatting.firstToReopen(); entry !== undefined; entry = entry.next) {
      entry.bind(this.open(this.copier.copyElement(entry.element), entry.name, TRAITS[entry.name]));
    }
  }

  private fosters(target: OpenElement): boolean {
    return this.isFostering && (target.traits & Trait.Fosters) !== 0;
  }

  private fosterParent(content: ChildNode | string): void {
    const { stack, lists } = this;
    const holder = stack.find(stack.topmostOf(FOSTER_HOLDERS)) ?? stack.current;
    const isTable = holder.key === Name.Table;
    const parent = isTable ? (holder.element.parent ?? holder.below.container) : holder.container;
    const next = isTable && holder.element.parent !== null ? holder.element : null;
    if (typeof content === 'string') lists.insertText(parent, content, next);
    else lists.insert(parent, content, next);
  }
}

const FOSTER_HOLDERS = [Name.Table, Name.Template, Name.Html];

export function createImpliedElement(name: Name): Element {
  return new ElementNode(NAMES[name], new AttributeMap(), HTML_NAMESPACE);
}
