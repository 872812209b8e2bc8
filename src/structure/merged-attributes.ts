// The attributes of an `html` or `body` element that had more than one start tag. Such an element
// has `TagFlag.Repeated`.

import { TagFlag } from '../../assembly/layout.js';
import type { Attribute } from '../kernel/attributes.js';
import type { NodeList } from '../kernel/nodes.js';
import { readAttributes } from '../kernel/read.js';
import { nameOf } from '../kernel/records.js';
import { StringMap } from '../text/string-map.js';

interface Merged {
  readonly all: Attribute[];
  readonly values: StringMap<string>;
}

export class MergedAttributes {
  private readonly nodes: NodeList;
  /** By the element's name, which outlasts a change of its number. */
  private readonly byName = new Map<number, Merged>();

  constructor(nodes: NodeList) {
    this.nodes = nodes;
  }

  /** Takes the node of the later tag out of the tree. */
  merge(tag: number, element: number): void {
    const { nodes } = this;
    const name = nameOf(nodes.head(element));
    if (!this.byName.has(name)) {
      this.byName.set(name, { all: [], values: new StringMap() });
      nodes.addFlag(element, TagFlag.Repeated);
      this.add(element, element);
    }
    this.add(tag, element);
    nodes.erase(tag);
  }

  all(element: number): readonly Attribute[] {
    return this.of(element).all;
  }

  get(element: number, name: string): string | undefined {
    return this.of(element).values.get(name);
  }

  private of(element: number): Merged {
    return this.byName.get(nameOf(this.nodes.head(element))) as Merged;
  }

  private add(tag: number, element: number): void {
    const { all, values } = this.of(element);
    for (const attribute of readAttributes(this.nodes.batchOf(tag), this.nodes.placeOf(tag))) {
      if (values.has(attribute.name)) continue;
      values.set(attribute.name, attribute.value);
      all.push(attribute);
    }
  }
}
