// Makes domhandler's nodes from a flat tree, in one pass that has no branch on where an element ends.

import {
  type ChildNode,
  Comment,
  Document,
  type Element,
  type ParentNode,
  type Text,
} from 'domhandler';
import { Name } from '../../assembly/names.js';
import { Kind, Namespace } from '../../assembly/terms.js';
import type { Budget } from '../budget.js';
import type { Settings } from '../input/options.js';
import { NAMES } from '../kernel/names.js';
import { addAttribute, fillAttributes } from '../structure/attribute-objects.js';
import type { FlatTree } from '../structure/flat-tree.js';
import { NAMESPACE_URIS } from '../structure/foreign-names.js';
import { createDoctype } from './doctype.js';
import { setForeignAttributes } from './foreign-attributes.js';
import { AttributeMap, createInstruction, ElementNode, TextNode } from './nodes.js';
import { keepTextEscaped } from './noscript.js';

const HTML_URI = NAMESPACE_URIS[Namespace.Html];

export class NodeMaker {
  private readonly tree: FlatTree;
  private readonly settings: Settings;
  private readonly hasPositions: boolean;
  private readonly budget: Budget;
  /** By node: how many children it will have and, once it is made, how many it has so far. */
  private readonly counts: number[];
  /** By node: what holds its children. */
  private readonly parents: ParentNode[];
  /** The parents of nodes that stand for nothing, or that join the text before them. */
  private readonly overcounted: number[] = [];
  private readonly noscripts: Element[] = [];
  private lastText: Text | undefined = undefined;

  constructor(tree: FlatTree, settings: Settings, budget: Budget, hasPositions: boolean) {
    this.budget = budget;
    this.tree = tree;
    this.settings = settings;
    this.hasPositions = hasPositions;
    this.counts = new Array<number>(tree.count).fill(0);
    this.parents = new Array<ParentNode>(tree.count);
  }

  makeDocument(): Document {
    const { tree, counts, parents } = this;
    const { contextName, isXhtml } = this.settings;
    for (let node = 1; node < tree.count; node++) counts[tree.parent(node)]++;
    const document = new Document(this.roomForChildren(0));
    parents[0] = document;
    for (let node = 1; node < tree.count; node++) this.addNode(node);
    for (const node of this.overcounted) parents[node].children.length = counts[node];
    this.noscripts.forEach(keepTextEscaped);
    if (contextName === '') document['x-mode'] = isXhtml ? 'no-quirks' : tree.documentMode();
    return document;
  }

  /** An array of the exact size takes less time and memory than one that grows. */
  private roomForChildren(node: number): ChildNode[] {
    const children = new Array<ChildNode>(this.counts[node]);
    this.counts[node] = 0;
    return children;
  }

  private addNode(node: number): void {
    const { tree, counts } = this;
    const kind = tree.kind(node);
    const parentNode = tree.parent(node);
    const parent = this.parents[parentNode];
    const { children } = parent;
    const count = counts[parentNode];
    const previous = count === 0 ? null : children[count - 1];
    const isText = kind === Kind.Text;
    if (isText ? previous === this.lastText : kind === Kind.None) {
      if (isText) this.extend(previous as Text, node);
      this.overcounted.push(parentNode);
      return;
    }
    let child: ChildNode;
    if (isText) child = this.lastText = new TextNode(tree.text(node));
    else child = tree.isElement(node) ? this.makeElement(node) : this.makeOther(node);
    child.parent = parent;
    child.prev = previous;
    if (previous !== null) previous.next = child;
    if (this.hasPositions) this.locate(child, node);
    children[count] = child;
    counts[parentNode] = count + 1;
  }

  private makeElement(node: number): Element {
    const { tree } = this;
    const name = tree.name(node);
    const children = this.roomForChildren(node);
    const isOrdinary = tree.isOrdinary(node);
    const element = new ElementNode(
      this.settings.isXhtml
        ? tree.qualifiedName(node)
        : isOrdinary
          ? NAMES[name]
          : tree.localName(node),
      new AttributeMap(),
      isOrdinary ? HTML_URI : tree.namespaceUri(node),
      children,
    );
    this.parents[node] = element;
    if (isOrdinary) fillAttributes(element.attribs, tree.nodes.attributesOf(node), this.budget);
    else this.setUnusualAttributes(element, node);
    if ((name === Name.Template || name === Name.Noscript) && tree.isHtml(node, name)) {
      if (name === Name.Template) this.addContent(element, node);
      else if (!this.settings.scripting) this.noscripts.push(element);
    }
    return element;
  }

  private setUnusualAttributes(element: Element, node: number): void {
    const { tree, budget } = this;
    const attributes = tree.attributes(node);
    if (tree.namespace(node) !== Namespace.Html) setForeignAttributes(element, attributes, budget);
    else
      for (const { name, value } of attributes) addAttribute(element.attribs, name, value, budget);
  }

  private addContent(template: Element, node: number): void {
    const content = new Document(template.children);
    content.parent = template;
    template.children = [content];
    this.parents[node] = content;
  }

  private makeOther(node: number): ChildNode {
    const { tree } = this;
    const kind = tree.kind(node);
    if (kind === Kind.Comment) return new Comment(tree.data(node));
    if (kind === Kind.Doctype) return createDoctype(tree.doctype(node));
    return createInstruction(tree.betweenBrackets(node), tree.target(node), tree.data(node));
  }

  private extend(text: Text, node: number): void {
    text.data += this.tree.text(node);
    if (this.hasPositions) text.endIndex = this.tree.nodes.end(node) - 1;
  }

  /** An element that the source leaves out has no place in it. One that is reopened starts where its original does. */
  private locate(made: ChildNode, node: number): void {
    const { nodes } = this.tree;
    if (this.tree.isImplied(node)) return;
    made.startIndex = nodes.start(node);
    made.endIndex = nodes.end(node) - 1;
  }
}
