// Where HTML has no escapes, a string that would become other markup is refused.

import type { Escape } from '../edits/edit-list.js';
import { quote, TaglexError } from '../errors.js';
import type { Settings } from '../input/options.js';
import { replaceInSlices } from '../text/slices.js';
import { COMMENT_DATA, checked, TAG_NAME } from '../tokens/serialize.js';

/** An equals sign in front would make a name the value of the attribute before it. */
const ATTRIBUTE_NAME = /^[^\t\n\f\r />=]+$/;
const REPLACEMENT = 0xfffd;
const IN_XML_COMMENT = /--|-$/;
/** Where scripts do run, this ends a `noscript` wherever it stands. */
const NOSCRIPT_END = /<\/noscript/i;

export function cannotHold(place: string, text: string): TaglexError {
  return new TaglexError('unserializable-token', `${place} cannot hold ${quote(text)}`);
}

export function cannotSpell(place: string): TaglexError {
  return new TaglexError('unserializable-token', `No HTML spells this edit ${place}`);
}

export const refuseLacking: Escape = (codePoint) => {
  throw cannotHold(
    "A name, a comment or raw text in the page's encoding",
    String.fromCodePoint(codePoint),
  );
};

/** For names and comments that come from the page. Its invalid bytes and NUL all read as U+FFFD. */
export const escapeInvalid: Escape = (codePoint) =>
  codePoint === REPLACEMENT ? '\0' : refuseLacking(codePoint);

export function checkedTagName(name: string): string {
  return checked('tag name', name, TAG_NAME);
}

export function checkedAttributeName(name: string): string {
  return checked('attribute name', name, ATTRIBUTE_NAME);
}

export function mayEndNoscript(text: string, { scripting }: Settings): boolean {
  return !scripting && NOSCRIPT_END.test(text);
}

export function checkedComment(text: string, settings: Settings): string {
  const isRefused = settings.isXhtml ? IN_XML_COMMENT.test(text) : mayEndNoscript(text, settings);
  if (isRefused || !COMMENT_DATA.test(text)) throw cannotHold('A comment', text);
  return text;
}

/** A value as it is written, made fit for double quotes. */
export function quotable(value: string, settings: Settings): string {
  const text = value.includes('"') ? replaceInSlices(value, /"/g, '&quot;') : value;
  return settings.isXhtml || mayEndNoscript(text, settings)
    ? replaceInSlices(text, /</g, '&lt;')
    : text;
}

/** CR LF stays, since programs hand back the source that they have read. */
const SPECIAL_IN_TEXT = /[&<>]|\r(?!\n)/g;
const REFERENCES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '\r': '&#13;',
};

export function escapeText(text: string): string {
  return replaceInSlices(text, SPECIAL_IN_TEXT, (special) => REFERENCES[special]);
}

/** The source of raw text, for a place where markup counts. */
export function escapeRaw(source: string, isVerbatim: boolean): string {
  if (source === '') return source;
  return replaceInSlices(source, isVerbatim ? /[&<]/g : /</g, (special) => REFERENCES[special]);
}
