import { Name } from '../../assembly/names.js';
import { NAMES } from '../generated/names.js';
import { decodeName } from '../text/decode.js';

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
}

/** A program asks for the same few names over and over. */
const wantedNames = new Map<string, WantedName>();
const MAX_WANTED_NAMES = 256;

/** For a name that a program gives, in any case. */
export function lookUpName(given: string): WantedName {
  let wanted = wantedNames.get(given);
  if (wanted === undefined) {
    const text = decodeName(given);
    wanted = { text, name: nameFromText(text) };
    if (wantedNames.size === MAX_WANTED_NAMES) wantedNames.clear();
    wantedNames.set(given, wanted);
  }
  return wanted;
}
