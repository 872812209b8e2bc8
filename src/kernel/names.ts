import { Limit } from '../../assembly/layout.js';
import { Name } from '../../assembly/names.js';
import { NAMES } from '../generated/names.js';
import { decodeName } from '../text/names.js';

export { NAMES };

let namesByText: Map<string, Name> | undefined;

/** The text must be in lower case. */
export function nameFromText(text: string): Name {
  namesByText ??= new Map(NAMES.map((known, name) => [known, name]));
  return namesByText.get(text) ?? Name.Unknown;
}

export interface WantedName {
  readonly text: string;
  readonly name: Name;
  /** It is known to be of ASCII letters, digits and hyphens. */
  readonly isUsual?: boolean;
}

/** A program asks for the same few names over and over. */
const wantedNames = new Map<string, WantedName>();
const MAX_WANTED_NAMES = 256;

/** For a name that a program gives, in any case. */
export function lookUpName(given: string): WantedName {
  let wanted = wantedNames.get(given);
  if (wanted === undefined) {
    const text = decodeName(given);
    wanted = { text, name: nameFromText(text), isUsual: /^[\w-]+$/.test(text) };
    if (wantedNames.size === MAX_WANTED_NAMES) wantedNames.clear();
    wantedNames.set(given, wanted);
  }
  return wanted;
}

/** A byte for each name of a node. That of texts and comments is zero. */
export function createNameTable(value = 0): Uint8Array {
  return new Uint8Array(Limit.Names).fill(value, 0, NAMES.length);
}

/** For a name in XML, where case matters. The only known name with a capital is `viewBox`. */
export function lookUpXmlName(written: string): WantedName {
  const { name, text } = lookUpName(written);
  const isKnown = written === (name === Name.Viewbox ? 'viewBox' : text);
  return { name: isKnown ? name : Name.Unknown, text: written };
}
