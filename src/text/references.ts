// Character references, in text of any size.

import { decodeHTML, decodeHTMLAttribute } from 'entities/decode';
import { changeInSlices, cutBefore } from './slices.js';

export const cutBeforeReference = cutBefore(/&/g);

export function decodeReferences(text: string): string {
  return changeInSlices(text, decodeHTML, cutBeforeReference);
}

/** In a value, `&copy=1` stays as it is. */
export function decodeReferencesInValue(text: string): string {
  return changeInSlices(text, decodeHTMLAttribute, cutBeforeReference);
}
