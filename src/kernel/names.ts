import { Name } from '../../assembly/names.js';
import { NAMES } from '../generated/names.js';

export { NAMES };

let namesByText: Map<string, Name> | undefined;

/** The text must be in lower case. */
export function nameFromText(text: string): Name {
  namesByText ??= new Map(NAMES.map((known, name) => [known, name]));
  return namesByText.get(text) ?? Name.Unknown;
}
