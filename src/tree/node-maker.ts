// Makes domhandler's nodes from a flat tree. That has a bounded depth, so this may recurse.

import {
  type ChildNode,
  Comment,
  Document,
  type Element,
  type ParentNode,
  type Text,
} from 'domhandler';
import { Kind, Namespace, TagFlag } from '../../assembly/layout.js';
import { Name } from '../../assembly/names.js';
import type { Settings } from '../input/options.js';
import { readBetweenBrackets } from '../kernel/read.js';
import { hasFlag, isStartTag, kindOf, nameOf } from '../kernel/records.js';
import { AttributeWriter } from '../structure/attribute-objects.js';
import type { FlatTree } from '../structure/flat-tree.js';
import { namespaceOf } from '../structure/foreign-names.js';
import { createDoctype } from './doctype.js';
import { setForeignAttributes } from './foreign-attributes.js';
import { AttributeMap, createInstruction, ElementNode, TextNode } from './nodes.js';
import { keepTextEscaped } from './noscript.js';

export class NodeMaker {
  private readonly tree: FlatTree;
  private readonly settings: Settings;
  private readonly hasPositions: boolean;
  private readonly writer = new AttributeWriter();

  constructor(tree: FlatTree, settings: Settings, hasPositions: boolean) {
    this.tree = tree;
    this.settings = settings;
    this.hasPositions = hasPositions;
  }

  makeDocument(): Document {
    const { contextName, isXhtml } = this.settings;
    const document = this.makeContent(0);
    if (contextName === '') document['x-mode'] = isXhtml ? 'no-quirks' : this.tree.documentMode();
    return document;
  }

  private makeContent(node: number): Document {
    const document = new Document(this.roomForChildren(node));
    this.makeChildren(document, node);
    return document;
  }

  /** An array of the exact size takes less time and memory than one that grows. */
  private roomForChildren(parent: number): ChildNode[] {
    const { tree } = this;
    let count = 0;
    for (let node = parent + 1, end = tree.after(parent); node < end; node = tree.after(node))
      count++;
    return new Array<ChildNode>(count);
  }

  private makeChildren(parent: ParentNode, parentNode: number): void {
    const { tree } = this;
    const { children } = parent;
    const end = tree.after(parentNode);
    let count = 0;
    let previous: ChildNode | null = null;
    let followsText = false;
    for (let node = parentNode + 1; node < end; node = tree.after(node)) {
      const head = tree.head(node);
      const isText = kindOf(head) === Kind.Text;
      if (kindOf(head) === Kind.None) continue;
      if (isText && followsText) {
        this.extend(previous as Text, node);
        continue;
      }
      const child: ChildNode = isText
        ? new TextNode(tree.text(node))
        : isStartTag(head)
          ? this.makeElement(node, head)
          : this.makeOther(node);
      child.parent = parent;
      child.prev = previous;
      if (previous !== null) previous.next = child;
      if (this.hasPositions) this.locate(child, node);
      children[count++] = previous = child;
      followsText = isText;
    }
    if (count < children.length) children.length = count;
  }

  private makeElement(node: number, head: number): Element {
    const { tree, writer } = this;
    const { nodes } = tree;
    const space = namespaceOf(head);
    const children = this.roomForChildren(node);
    const element = new ElementNode(
      tree.localName(node),
      new AttributeMap(),
      tree.namespaceUri(node),
      children,
    );
    if (space !== Namespace.Html) setForeignAttributes(element, tree.attributes(node), writer);
    else if (hasFlag(head, TagFlag.Repeated)) this.setMergedAttributes(element, node);
    else writer.fill(element.attribs, nodes.batchOf(node), nodes.placeOf(node));
    const name = space === Namespace.Html ? nameOf(head) : Name.Unknown;
    if (name === Name.Template) this.addContent(element, node);
    else if (children.length > 0) this.makeChildren(element, node);
    if (name === Name.Noscript && !this.settings.scripting) keepTextEscaped(element);
    return element;
  }

  private setMergedAttributes(element: Element, node: number): void {
    for (const { name, value } of this.tree.attributes(node))
      this.writer.add(element.attribs, name, value);
  }

  private addContent(template: Element, node: number): void {
    const content = this.makeContent(node);
    content.parent = template;
    template.children = [content];
  }

  private makeOther(node: number): ChildNode {
    const { tree } = this;
    const kind = tree.kind(node);
    if (kind === Kind.Comment) return new Comment(tree.data(node));
    if (kind === Kind.Doctype) return createDoctype(tree.doctype(node));
    const source = readBetweenBrackets(tree.nodes.batchOf(node), tree.nodes.placeOf(node));
    return createInstruction(source, tree.target(node), tree.data(node));
  }

  private extend(text: Text, node: number): void {
    text.data += this.tree.text(node);
    if (this.hasPositions) text.endIndex = this.tree.nodes.end(node) - 1;
  }

  /** An element that the source leaves out has no place in it. One that is reopened starts where its original does. */
  private locate(made: ChildNode, node: number): void {
    const { nodes } = this.tree;
    const head = nodes.head(node);
    const isReopened = hasFlag(head, TagFlag.Copy) && !hasFlag(head, TagFlag.Adopting);
    if (isStartTag(head) && hasFlag(head, TagFlag.Implied) && !isReopened) return;
    made.startIndex = nodes.start(node);
    made.endIndex = nodes.end(node) - 1;
  }
}
