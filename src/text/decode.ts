// From source text to a token's strings. `flags` says which steps a span needs.

import { decodeHTML, decodeHTMLAttribute } from 'entities/decode';
import { Flag } from '../../assembly/layout.js';

const RETURN = /\r\n?/g;
/** Inside a run of text, these can only be the markup that the kernel stepped over. */
const SECTION = /<\/>|<!\[CDATA\[(.*?)(?:\]\]>|$)/s;
const CAPITAL_OR_NULL = /[A-Z\0]/;

/** For spans in which character references mean nothing. */
export function decodeLiteral(source: string, flags: number): string {
  const text = (flags & Flag.CarriageReturn) === 0 ? source : source.replace(RETURN, '\n');
  return (flags & Flag.Null) === 0 ? text : text.replaceAll('\0', '\uFFFD');
}

export function decodeValue(source: string, flags: number): string {
  const text = decodeLiteral(source, flags);
  return (flags & Flag.Ampersand) === 0 ? text : decodeHTMLAttribute(text);
}

export function decodeText(source: string, flags: number): string {
  if ((flags & Flag.Verbatim) !== 0) return decodeLiteral(source, flags);
  // Ordinary text keeps its NULs: it is for a tree builder to drop them.
  const text = decodeLiteral(source, (flags & Flag.Rcdata) === 0 ? flags & ~Flag.Null : flags);
  if ((flags & Flag.Sections) !== 0) return decodeAroundSections(text);
  return (flags & Flag.Ampersand) === 0 ? text : decodeHTML(text);
}

function decodeAroundSections(text: string): string {
  // `split` puts each section's content, or undefined for `</>`, at an odd index.
  return text
    .split(SECTION)
    .map((part, index) => (index % 2 === 0 ? decodeHTML(part) : part))
    .join('');
}

/** Only ASCII letters change case. */
export function decodeName(source: string): string {
  if (!CAPITAL_OR_NULL.test(source)) return source;
  return decodeLiteral(source, Flag.Null).replace(/[A-Z]+/g, (capitals) => capitals.toLowerCase());
}
