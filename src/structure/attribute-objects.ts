// A tag's attributes as the properties of an object, for trees and events.

import { Name } from '../../assembly/names.js';
import type { Budget } from '../budget.js';
import type { AttributeView } from '../kernel/attributes.js';

export type Attributes = Record<string, string>;

/** For an HTML element. `object` must be empty. */
export function fillAttributes(
  object: Attributes,
  view: AttributeView,
  budget: Budget,
): Attributes {
  for (let index = 0; index < view.count; index++) {
    const value = view.value(index);
    const name = view.name(index);
    // A store that spells its name has a cache of its own, and most attributes are these few.
    if (name === Name.Unknown || view.mayRepeat(index))
      addAttribute(object, view.nameText(index), value, budget);
    else if (name === Name.Class) object.class = value;
    else if (name === Name.Href) object.href = value;
    else object[view.nameText(index)] = value;
  }
  return object;
}

/** Of two with one name, the first stays. Any name is plain data. */
export function addAttribute(
  object: Attributes,
  name: string,
  value: string,
  budget: Budget,
): void {
  budget.useAsKey(name.length);
  if (Object.hasOwn(object, name)) return;
  if (name !== '__proto__') object[name] = value;
  else
    Object.defineProperty(object, name, {
      value,
      enumerable: true,
      writable: true,
      configurable: true,
    });
}
