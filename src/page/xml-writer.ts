// Serializing XHTML. What is written declares each namespace that it uses.

import { Namespace } from '../../assembly/terms.js';
import { declarationFor, NAMESPACE_URIS } from '../structure/foreign-names.js';
import { StringMap } from '../text/string-map.js';
import { MarkupWriter } from './markup-writer.js';
import { isInside } from './walk.js';

const SPECIAL_IN_TEXT = /[&<>]/g;
const SPECIAL_IN_VALUE = /[&<>"\t\n\r]/g;
const DECLARATION = /^xmlns(?::|$)/;

export class XmlWriter extends MarkupWriter {
  /** By declaration: the URI that is in force at this point of the output. */
  private readonly inForce = new StringMap<string>();
  private readonly hidden: [declaration: string, uri: string][] = [];

  writeElement(element: number): number {
    const { tree, markup, hidden } = this;
    const tagName = tree.qualifiedName(element);
    const uri = tree.namespaceUri(element);
    const { length } = hidden;
    let after = element + 1;
    markup.append(`<${tagName}`);
    this.writeAttributes(element, tagName, uri);
    const isEmpty = !isInside(tree, after, element);
    if (isEmpty && this.isVoid(element)) markup.append(' />');
    else if (isEmpty && uri !== NAMESPACE_URIS[Namespace.Html]) markup.append('/>');
    else {
      markup.append('>');
      after = this.writeChildren(element);
      markup.append(`</${tagName}>`);
    }
    for (const [declaration, outer] of hidden.splice(length)) this.inForce.set(declaration, outer);
    return after;
  }

  protected writeText(text: string): void {
    this.writeEscaped(text, SPECIAL_IN_TEXT);
  }

  private writeAttributes(element: number, tagName: string, uri: string): void {
    const { tree } = this;
    const attributes = tree.attributes(element);
    const declarations = attributes.filter(({ name }) => DECLARATION.test(name));
    for (const { name, value } of declarations) this.putInForce(name, value);
    this.declare(declarationFor(tagName), uri);
    for (const { name, value } of declarations) this.writeAttribute(name, value, SPECIAL_IN_VALUE);
    for (const { name, value } of attributes) {
      if (DECLARATION.test(name)) continue;
      const declaration = declarationFor(name);
      if (name.includes(':')) this.declare(declaration, tree.uriInForce(element, declaration));
      this.writeAttribute(name, value, SPECIAL_IN_VALUE);
    }
  }

  private declare(declaration: string, uri: string | undefined): void {
    if (uri === undefined || (this.inForce.get(declaration) ?? '') === uri) return;
    this.putInForce(declaration, uri);
    this.writeAttribute(declaration, uri, SPECIAL_IN_VALUE);
  }

  private putInForce(declaration: string, uri: string): void {
    this.hidden.push([declaration, this.inForce.get(declaration) ?? '']);
    this.inForce.set(declaration, uri);
  }
}
