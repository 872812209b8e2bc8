// A document's tree as numbers. Nodes are numbered in document order, from the document at zero, so
// the descendants of a node are those up to `after(node)`.
//
// - A template's content counts as its children.
// - Two text nodes may be neighbours. Together they are one node of the DOM.
// - A node of `Kind.None`, other than the document, stands for nothing.

import { Kind, Namespace, TagFlag } from '../../assembly/layout.js';
import type { Name } from '../../assembly/names.js';
import { type DocumentMode, documentModeOf } from '../kernel/document-mode.js';
import { NAMES } from '../kernel/names.js';
import type { NodeList } from '../kernel/nodes.js';
import {
  type Attribute,
  type Doctype,
  findUnknownField,
  readAttribute,
  readAttributes,
  readData,
  readDoctype,
  readFieldValue,
  readTagName,
  readTarget,
  readTreeText,
  readWrittenName,
} from '../kernel/read.js';
import { hasFlag, headOfField, isStartTag, kindOf, nameOf } from '../kernel/records.js';
import { StringMap } from '../text/string-map.js';
import {
  adjustAttributeName,
  adjustTagName,
  declarationFor,
  NAMESPACE_URIS,
  namespaceOf,
} from './foreign-names.js';
import type { MergedAttributes } from './merged-attributes.js';

export class FlatTree {
  readonly nodes: NodeList;
  readonly count: number;
  private readonly merged: MergedAttributes | undefined;
  private declarations: Map<number, StringMap<string>> | undefined = undefined;
  private afters: Int32Array | undefined = undefined;

  constructor(nodes: NodeList, merged: MergedAttributes | undefined) {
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

  /** For the functions of src/kernel/records.ts that take one. */
  head(node: number): number {
    return this.nodes.head(node);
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

  /** In XHTML it may be any. An element that declares none is taken for HTML. */
  namespaceUri(element: number): string {
    const head = this.head(element);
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
    return adjustTagName(readTagName(nodes.batchOf(element), nodes.placeOf(element), head), head);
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
    const { nodes } = this;
    const value = readAttribute(nodes.batchOf(element), nodes.placeOf(element), name);
    return value ?? this.mergedInto(element)?.get(element, NAMES[name]);
  }

  /** For a name in lower case that is `Name.Unknown`. */
  unlistedAttribute(element: number, name: string): string | undefined {
    const batch = this.nodes.batchOf(element);
    const field = findUnknownField(batch, this.nodes.placeOf(element), name);
    if (field >= 0) return readFieldValue(batch, field, headOfField(batch, field));
    return this.mergedInto(element)?.get(element, name);
  }

  /** With their qualified names, as the DOM has them. */
  attributes(element: number): readonly Attribute[] {
    const { nodes } = this;
    const head = nodes.head(element);
    const merged = this.mergedInto(element);
    if (merged !== undefined) return merged.all(element);
    const attributes = readAttributes(nodes.batchOf(element), nodes.placeOf(element));
    if (namespaceOf(head) === Namespace.Html) return attributes;
    return attributes.map(({ name, value }) => ({ name: adjustAttributeName(name, head), value }));
  }

  /** It is never empty, and may be a slice of the source. */
  text(node: number): string {
    const { nodes } = this;
    return readTreeText(nodes.batchOf(node), nodes.placeOf(node), nodes.head(node));
  }

  /** Of a comment or an instruction. */
  data(node: number): string {
    return readData(this.nodes.batchOf(node), this.nodes.placeOf(node));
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
    return merged !== undefined && hasFlag(this.head(element), TagFlag.Repeated)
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
