// A document's tree as numbers. Nodes are numbered in document order, from the document at zero, so
// the descendants of a node are those up to `after(node)`.
//
// - A template's content counts as its children.
// - Two text nodes may be neighbours. Together they are one node of the DOM.
// - A node of `Kind.None`, other than the document, stands for nothing.

import { TagFlag } from '../../assembly/layout.js';
import { Name } from '../../assembly/names.js';
import { Kind, Namespace } from '../../assembly/terms.js';
import type { Attribute, AttributeView } from '../kernel/attributes.js';
import { type Doctype, type DocumentMode, documentModeOf } from '../kernel/document-mode.js';
import { NAMES, type WantedName } from '../kernel/names.js';
import type { NodeList } from '../kernel/nodes.js';
import {
  readAttributes,
  readBetweenBrackets,
  readData,
  readDoctype,
  readTagName,
  readTarget,
  readTreeText,
  readWrittenName,
} from '../kernel/read.js';
import {
  type Blank,
  blankOf,
  hasFlag,
  isStartTag,
  kindOf,
  nameOf,
  namespaceOf,
} from '../kernel/records.js';
import type { TextSpan } from '../kernel/text-span.js';
import { StringMap } from '../text/string-map.js';
import {
  adjustAttributeName,
  adjustTagName,
  declarationFor,
  NAMESPACE_URIS,
} from './foreign-names.js';
import type { MergedAttributes } from './merged-attributes.js';

const UNUSUAL = TagFlag.Foreign | TagFlag.Xml | TagFlag.Repeated;
const PLAIN_MASK = UNUSUAL | TagFlag.Plain;

export { Blank } from '../kernel/records.js';

export class FlatTree {
  readonly nodes: NodeList;
  readonly count: number;
  /** Of its source. */
  readonly length: number;
  private readonly merged: MergedAttributes | undefined;
  private declarations: Map<number, StringMap<string>> | undefined = undefined;
  private afters: Int32Array | undefined = undefined;

  constructor(nodes: NodeList, merged: MergedAttributes | undefined, length: number) {
    this.length = length;
    this.nodes = nodes;
    this.count = nodes.count;
    this.merged = merged;
  }

  /** For a whole HTML document. */
  documentMode(): DocumentMode {
    for (let node = 1; node < this.count && !this.isElement(node); node++) {
      if (this.kind(node) === Kind.Doctype) return documentModeOf(this.doctype(node));
    }
    return 'quirks';
  }

  /** An element is `Kind.StartTag` or, if it is void or closes itself, `Kind.SelfClosingTag`. */
  kind(node: number): Kind {
    return kindOf(this.nodes.head(node));
  }

  isElement(node: number): boolean {
    return isStartTag(this.nodes.head(node));
  }

  /** Whatever the namespace. */
  name(node: number): Name {
    return nameOf(this.nodes.head(node));
  }

  namespace(element: number): Namespace {
    return namespaceOf(this.nodes.head(element));
  }

  /** An element of a known name that needs none of the care of SVG, MathML, XML or a second tag. */
  isOrdinary(element: number): boolean {
    const head = this.nodes.head(element);
    return nameOf(head) !== Name.Unknown && !hasFlag(head, UNUSUAL);
  }

  isHtml(node: number, name: Name): boolean {
    const head = this.nodes.head(node);
    return nameOf(head) === name && !hasFlag(head, TagFlag.Foreign);
  }

  /** An element for which the source has no tag, not even that of an original. */
  isImplied(node: number): boolean {
    const head = this.nodes.head(node);
    const isReopened = hasFlag(head, TagFlag.Copy) && !hasFlag(head, TagFlag.Adopting);
    return isStartTag(head) && hasFlag(head, TagFlag.Implied) && !isReopened;
  }

  isShadowRoot(template: number): boolean {
    return hasFlag(this.nodes.head(template), TagFlag.ShadowRoot);
  }

  /** In XHTML it may be any. An element that declares none is taken for HTML. */
  namespaceUri(element: number): string {
    const head = this.nodes.head(element);
    if (!hasFlag(head, TagFlag.Xml)) return NAMESPACE_URIS[namespaceOf(head)];
    const declaration = declarationFor(this.qualifiedName(element));
    return this.uriInForce(element, declaration) ?? NAMESPACE_URIS[namespaceOf(head)];
  }

  /** In XHTML: the nearest value of an attribute such as `xmlns:svg`. */
  uriInForce(element: number, declaration: string): string | undefined {
    for (let node = element; node > 0; node = this.nodes.parent(node)) {
      const uri = this.declaredUri(node, declaration);
      if (uri !== undefined) return uri;
    }
    return undefined;
  }

  /** In XHTML: the name as it is written, with any prefix. */
  qualifiedName(element: number): string {
    return readWrittenName(this.nodes.batchOf(element), this.nodes.placeOf(element));
  }

  /** With the capitals of SVG's names. */
  localName(element: number): string {
    const { nodes } = this;
    const head = nodes.head(element);
    const name = readTagName(nodes.batchOf(element), nodes.placeOf(element), head);
    if (hasFlag(head, TagFlag.Xml)) return name.slice(name.indexOf(':') + 1);
    return adjustTagName(name, namespaceOf(head));
  }

  parent(node: number): number {
    return this.nodes.parent(node);
  }

  /** The first node that follows all of this one's descendants. The first call takes a pass. */
  after(node: number): number {
    this.afters ??= this.findAfters();
    return this.afters[node];
  }

  attribute(element: number, name: Name): string | undefined {
    const value = this.nodes.attributesOf(element).get(name);
    return value ?? this.mergedInto(element)?.get(element, NAMES[name]);
  }

  /** Those of its own tag. The view is good until the next question about attributes. */
  ownAttributes(element: number): AttributeView {
    return this.nodes.attributesOf(element);
  }

  /** For any name. A value of fewer than `shortest` units may be given as ''. */
  findAttribute(element: number, name: WantedName, shortest = 0): string | undefined {
    const view = this.nodes.attributesOf(element);
    const index = view.find(name);
    if (index < 0) return this.mergedInto(element)?.get(element, name.text);
    // Decoding never makes a value longer.
    return view.valueEnd(index) - view.valueStart(index) < shortest ? '' : view.value(index);
  }

  /** With their qualified names, as the DOM has them. */
  attributes(element: number): readonly Attribute[] {
    const { nodes } = this;
    const head = nodes.head(element);
    const merged = this.mergedInto(element);
    if (merged !== undefined) return merged.all(element);
    const attributes = readAttributes(nodes.batchOf(element), nodes.placeOf(element));
    if (namespaceOf(head) === Namespace.Html) return attributes;
    return attributes.map(({ name, value }) => ({
      name: adjustAttributeName(name, namespaceOf(head)),
      value,
    }));
  }

  /** It is never empty, and may be a slice of the source. */
  text(node: number): string {
    const { nodes } = this;
    return readTreeText(nodes.batchOf(node), nodes.placeOf(node), nodes.head(node));
  }

  /** The same, without making a string where it can. */
  loadText(node: number, span: TextSpan, keepsSpaces: boolean): void {
    const { nodes } = this;
    span.load(nodes.batchOf(node), nodes.placeOf(node), nodes.head(node), keepsSpaces);
  }

  blank(text: number): Blank {
    return blankOf(this.nodes.head(text));
  }

  /** An HTML element of which a job of prose has found that its attributes meet no clue. */
  isPlain(node: number): boolean {
    return (this.nodes.head(node) & PLAIN_MASK) === TagFlag.Plain;
  }

  /** Of a comment or an instruction. */
  data(node: number): string {
    return readData(this.nodes.batchOf(node), this.nodes.placeOf(node));
  }

  /** All of an instruction that lies between `<` and `>`. */
  betweenBrackets(node: number): string {
    return readBetweenBrackets(this.nodes.batchOf(node), this.nodes.placeOf(node));
  }

  target(instruction: number): string {
    return readTarget(this.nodes.batchOf(instruction), this.nodes.placeOf(instruction));
  }

  doctype(node: number): Doctype {
    return readDoctype(this.nodes.batchOf(node), this.nodes.placeOf(node));
  }

  /** Remembers, since each descendant asks. */
  private declaredUri(element: number, attribute: string): string | undefined {
    this.declarations ??= new Map();
    let declared = this.declarations.get(element);
    if (declared === undefined) {
      declared = new StringMap();
      for (const { name, value } of this.attributes(element)) {
        if (name.startsWith('xmlns')) declared.set(name, value);
      }
      this.declarations.set(element, declared);
    }
    return declared.get(attribute);
  }

  private mergedInto(element: number): MergedAttributes | undefined {
    const { merged } = this;
    return merged !== undefined && hasFlag(this.nodes.head(element), TagFlag.Repeated)
      ? merged
      : undefined;
  }

  private findAfters(): Int32Array {
    const { nodes, count } = this;
    const afters = new Int32Array(count);
    for (let node = count - 1; node > 0; node--) {
      const after = Math.max(afters[node], node + 1);
      const parent = nodes.parent(node);
      afters[node] = after;
      afters[parent] = Math.max(afters[parent], after);
    }
    afters[0] = count;
    return afters;
  }
}
