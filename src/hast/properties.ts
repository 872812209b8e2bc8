// An element's attributes under hast's names: `class` is `className`, and `data-id` is `dataId`.

import type { Properties } from 'hast';
import { find, html, mathml, type Schema, svg } from 'property-information';
import { Name } from '../../assembly/names.js';
import { Namespace } from '../../assembly/terms.js';
import type { Budget } from '../budget.js';
import type { AttributeView } from '../kernel/attributes.js';
import { NAMES } from '../kernel/names.js';
import type { FlatTree } from '../structure/flat-tree.js';
import { detach } from '../text/own-strings.js';
import type { Tally } from './tally.js';
import { type ValueReader, valueReaderFor } from './values.js';

interface Property {
  readonly key: string;
  readonly read: ValueReader;
}

/** A longer name stays as it is written, since respelling takes many times its memory. */
const LONGEST_RESPELLED = 1024;
const MOST_REMEMBERED = 2048;

/** The properties of one namespace. An attribute that hast leaves out has `null`. */
class Vocabulary {
  private readonly schema: Schema;
  private readonly byName = new Map<string, Property | null>();

  constructor(schema: Schema) {
    this.schema = schema;
  }

  get(name: string): Property | null {
    if (name.length > LONGEST_RESPELLED) return { key: name, read: String };
    const known = this.byName.get(name);
    if (known !== undefined) return known;
    if (this.byName.size === MOST_REMEMBERED) this.byName.clear();
    const ownName = detach(name);
    const property = this.lookUp(ownName);
    this.byName.set(ownName, property);
    return property;
  }

  private lookUp(name: string): Property | null {
    if (name in Object.prototype) return null;
    const info = find(this.schema, name);
    // A browser takes `<p classname=a>` for no class, so it must not become `className`.
    const isMeant = name === info.property || name.toLowerCase() === info.attribute.toLowerCase();
    return isMeant ? { key: info.property, read: valueReaderFor(info) } : null;
  }
}

const VOCABULARIES: Record<Namespace, Vocabulary> = {
  [Namespace.Html]: new Vocabulary(html),
  [Namespace.Svg]: new Vocabulary(svg),
  [Namespace.MathMl]: new Vocabulary(mathml),
};

/** Those of HTML that have been looked up, by `Name`. */
const KNOWN: (Property | null)[] = NAMES.map(() => null);

export class PropertyMaker {
  private readonly tree: FlatTree;
  private readonly budget: Budget;
  private readonly tally: Tally;

  constructor(tree: FlatTree, budget: Budget, tally: Tally) {
    this.tree = tree;
    this.budget = budget;
    this.tally = tally;
  }

  make(element: number): Properties {
    const { tree } = this;
    const quick = tree.isOrdinary(element) && this.makeQuickly(tree.ownAttributes(element));
    if (quick) return quick;
    const properties: Properties = {};
    const vocabulary = VOCABULARIES[tree.namespace(element)];
    for (const { name, value } of tree.attributes(element))
      this.set(properties, vocabulary.get(name), value);
    return properties;
  }

  /** It gives up where a name may be repeated. */
  private makeQuickly(view: AttributeView): Properties | undefined {
    for (let index = 1; index < view.count; index++) if (view.mayRepeat(index)) return undefined;
    const properties: Properties = {};
    const vocabulary = VOCABULARIES[Namespace.Html];
    for (let index = 0; index < view.count; index++) {
      const name = view.name(index);
      const property = KNOWN[name] ?? vocabulary.get(view.nameText(index));
      if (name !== Name.Unknown) KNOWN[name] = property;
      this.set(properties, property, view.value(index));
    }
    return properties;
  }

  private set(properties: Properties, property: Property | null, value: string): void {
    if (property === null) return;
    this.budget.useAsKey(property.key.length);
    properties[property.key] = property.read(value, this.tally);
  }
}
