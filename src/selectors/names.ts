// Tests of an element's name.

import { Name } from '../../assembly/names.js';
import { Namespace } from '../../assembly/terms.js';
import { nameFromText } from '../kernel/names.js';
import { decodeName } from '../text/names.js';
import type { SelectorName, Test } from './types.js';

export function selectorName(written: string, isPrefixed = false): SelectorName {
  const text = decodeName(written);
  return { text, name: nameFromText(text), written, isPrefixed };
}

export function typeTest(written: string): Test {
  const wanted = selectorName(written);
  const { name } = wanted;
  return (subject, element) => {
    const own = subject.name(element);
    if (subject.isXhtml)
      return (
        (own === name || own === Name.Unknown || subject.keepsPrefixes) &&
        subject.isSpelled(element, wanted)
      );
    return own === name && (name !== Name.Unknown || subject.isSpelled(element, wanted));
  };
}

export function isHtml(...names: Name[]): Test {
  return (subject, element) =>
    names.includes(subject.name(element)) && subject.namespace(element) === Namespace.Html;
}
