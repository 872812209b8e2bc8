// Which element an XHTML tag stands for, given the namespaces that are declared around it.

import { Head, Qualified, TagFlag } from '../../assembly/layout.js';
import { Name } from '../../assembly/names.js';
import { Namespace } from '../../assembly/terms.js';
import { StringMap } from '../text/string-map.js';
import { nameFromText } from './names.js';

/** By `Namespace`. */
export const NAMESPACE_URIS: readonly string[] = [
  'http://www.w3.org/1999/xhtml',
  'http://www.w3.org/2000/svg',
  'http://www.w3.org/1998/Math/MathML',
];

export class XmlNamespaces {
  private readonly byPrefix = new StringMap<number>();
  /** The declarations in force, each with what it hides. */
  private readonly declared: [depth: number, prefix: string, hidden: number | undefined][] = [];

  /** The characters of the prefixes in force. */
  size = 0;

  /** The elements at this depth and deeper have ended. */
  leave(depth: number): void {
    const { declared, byPrefix } = this;
    for (
      let last = declared.at(-1);
      last !== undefined && last[0] >= depth;
      last = declared.at(-1)
    ) {
      declared.pop();
      this.size -= last[1].length;
      if (last[2] === undefined) byPrefix.delete(last[1]);
      else byPrefix.set(last[1], last[2]);
    }
  }

  declare(depth: number, prefix: string, uri: string): void {
    this.size += prefix.length;
    this.declared.push([depth, prefix, this.byPrefix.get(prefix)]);
    this.byPrefix.set(prefix, namespaceNumber(uri));
  }

  /** The head of the element's record, as `qualify` in assembly/structure/host.ts describes it. */
  qualify(tagName: string, byDefault: number): number {
    const colon = tagName.indexOf(':');
    const space =
      colon < 0 ? byDefault : (this.byPrefix.get(tagName.slice(0, colon)) ?? Qualified.Other);
    if (space === Qualified.Other) return TagFlag.Xml | byDefault;
    const localName = tagName.slice(colon + 1);
    // The list has SVG's names in lower case.
    const name = nameFromText(space === Namespace.Svg ? localName.toLowerCase() : localName);
    return (
      (name === Name.Unknown ? TagFlag.Xml : name << Head.NameShift) |
      (space * TagFlag.Svg) |
      byDefault
    );
  }
}

export function namespaceNumber(uri: string): number {
  const known = NAMESPACE_URIS.indexOf(uri);
  return known < 0 ? Qualified.Other : known;
}
