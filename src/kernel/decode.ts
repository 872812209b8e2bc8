// From source text to a token's strings. `flags` says which steps a span needs.

import { Flag } from '../../assembly/layout.js';
import {
  cutBeforeReference,
  decodeReferences,
  decodeReferencesInValue,
} from '../text/references.js';
import { replaceInSlices } from '../text/slices.js';
import { TextBuilder } from '../text/text-builder.js';

const RETURN = /\r\n?/g;
const NULL = /\0/g;
/** Inside a run of text, these can only be the markup that the kernel stepped over. */
export const SECTION = /<\/>|<!\[CDATA\[(.*?)(?:\]\]>|$)/gs;
const MAY_NEED_DECODING = /[&\0-\r]/;
const CONTROL_REFERENCE = /&#(?:0*1[2-5]\d|x0*[89][\da-fA-F]);/g;

/** For spans in which character references mean nothing. */
export function decodeLiteral(source: string, flags: number): string {
  const text = (flags & Flag.CarriageReturn) === 0 ? source : replaceInSlices(source, RETURN, '\n');
  return (flags & Flag.Null) === 0 ? text : replaceInSlices(text, NULL, '\uFFFD');
}

export function decodeValue(source: string, flags: number): string {
  let text = decodeLiteral(source, flags);
  // XML makes a space of each tab and line end that is written as itself.
  if ((flags & Flag.Xml) !== 0) text = keepControls(replaceInSlices(text, /[\t\n]/g, ' '), flags);
  return (flags & Flag.Ampersand) === 0 ? text : decodeReferencesInValue(text);
}

export function decodeText(source: string, flags: number): string {
  if ((flags & Flag.Verbatim) !== 0) return decodeLiteral(source, flags);
  // Ordinary text keeps its NULs: it is for a tree builder to drop them.
  const text = decodeLiteral(source, (flags & Flag.Rcdata) === 0 ? flags & ~Flag.Null : flags);
  if ((flags & Flag.Sections) !== 0) return decodeAroundSections(text, flags);
  return (flags & Flag.Ampersand) === 0 ? text : decodeReferences(keepControls(text, flags));
}

/** HTML reads the numbers 128 to 159 as windows-1252. In XML they stand for themselves. */
function keepControls(text: string, flags: number): string {
  if ((flags & Flag.Xml) === 0) return text;
  const decode = (reference: string): string =>
    String.fromCharCode(Number(`0${reference.slice(2, -1)}`));
  return replaceInSlices(text, CONTROL_REFERENCE, decode, cutBeforeReference);
}

function decodeAroundSections(text: string, flags: number): string {
  const decoded = new TextBuilder();
  let start = 0;
  for (const { 0: section, 1: content = '', index } of text.matchAll(SECTION)) {
    decoded.append(decodeReferences(keepControls(text.slice(start, index), flags)));
    decoded.append(content);
    start = index + section.length;
  }
  decoded.append(decodeReferences(keepControls(text.slice(start), flags)));
  return decoded.take();
}

/** What the tree keeps of a decoded text. */
export function asInTree(text: string, flags: number): string {
  if ((flags & Flag.OnlySpaces) !== 0) return replaceInSlices(text, /[^\t\n\f\r ]+/g, '');
  if ((flags & Flag.Null) === 0) return text;
  return replaceInSlices(text, NULL, (flags & Flag.InForeign) === 0 ? '' : '\uFFFD');
}

/** For the source of an attribute's value, or a part of one, that the kernel has not looked at. */
export function decodeAnyValue(source: string, isXml = false): string {
  if (!MAY_NEED_DECODING.test(source)) return source;
  return decodeValue(source, Flag.NeedsDecoding | (isXml ? Flag.Xml : 0));
}

/** The same for the content of a CDATA section. */
export function decodeAnyLiteral(source: string): string {
  return decodeLiteral(source, Flag.NeedsDecoding);
}

/** The flags of a text that the kernel has not looked at. */
export function withAnyDecoding(head: number): number {
  return head | Flag.Ampersand | Flag.CarriageReturn | Flag.Null;
}
