// The ways in which an attribute's value can hold URLs: where they are, and how to put in another.

import { sliceOf, unitAt } from '../built-ins.js';
import { detach } from '../text/own-strings.js';
import { replaceInSlices } from '../text/slices.js';

/** A URL and its place in a decoded text. */
export interface Slot {
  readonly url: string;
  readonly start: number;
  readonly end: number;
  /** Where its entry ends: after the descriptors, in a `srcset`. */
  readonly entryEnd: number;
}

/** Hears of each URL as it is found, so that it can refuse before a long list has been made. */
export interface SlotSink {
  take(slot: Slot): void;
}

export interface UrlSyntax {
  find(text: string, sink: SlotSink): void;
  /** A spelling of `url` that stays within its slot of `text`. */
  spell(url: string, text: string, slot: Slot): string;
}

const SPACE = String.raw`[\t\n\f\r ]`;
const ANY_SPACE = /[\t\n\f\r ]/g;
const BLANK = /^[\t\n\f\r ]*$/;
const BLANK_OR_FRAGMENT = /^[\t\n\f\r ]*(?:#|$)/;
const LAST_SPACE = 0x20;

export function isBlank(url: string): boolean {
  return url === '' || (unitAt(url, 0) <= LAST_SPACE && BLANK.test(url));
}

/** In CSS and SVG, a fragment alone names an element of this document, whatever the base. */
export function isExternal(url: string): boolean {
  return !BLANK_OR_FRAGMENT.test(url);
}

function percentEncode(character: string): string {
  return `%${character.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`;
}

function withoutSpaces(url: string): string {
  return replaceInSlices(url, ANY_SPACE, percentEncode);
}

/** The URL does not keep the rest of a long text in memory. */
function slotIn(text: string, start: number, end: number, entryEnd = end): Slot {
  return { url: detach(sliceOf(text, start, end)), start, end, entryEnd };
}

function wholeValueIf(isUrl: (value: string) => boolean): UrlSyntax {
  return {
    find(url: string, sink: SlotSink): void {
      if (isUrl(url)) sink.take({ url, start: 0, end: url.length, entryEnd: url.length });
    },
    spell: (url) => url,
  };
}

/** Where an empty value means the page itself. */
export const LINK = wholeValueIf(() => true);
/** Where an empty value fetches nothing. */
export const RESOURCE = wholeValueIf((url) => !isBlank(url));
export const SVG_RESOURCE = wholeValueIf(isExternal);

const WORD = /[^\t\n\f\r ]+/g;

export const SPACE_SEPARATED: UrlSyntax = {
  find(value: string, sink: SlotSink): void {
    WORD.lastIndex = 0;
    for (let url = WORD.exec(value); url !== null; url = WORD.exec(value))
      sink.take(slotIn(value, url.index, WORD.lastIndex));
  },
  spell: withoutSpaces,
};

const CANDIDATE_URL = /[^\t\n\f\r ,][^\t\n\f\r ]*/g;
const DESCRIPTOR_MARK = /[,(]/g;
const DENSITY = String.raw`(?:\d+(?:\.\d+)?|\.\d+)(?:[eE][+-]?\d+)?x`;
const SIZE = String.raw`0*[1-9]\d*`;
const VALID_DESCRIPTORS = new RegExp(
  `^${SPACE}*(?:(?:${DENSITY}|${SIZE}w(?:${SPACE}+${SIZE}h)?|${SIZE}h${SPACE}+${SIZE}w)${SPACE}*)?$`,
);

/** The Standard's "parse a srcset attribute". As there, an entry with bad descriptors is dropped. */
export const SRCSET: UrlSyntax = {
  find(value: string, sink: SlotSink): void {
    CANDIDATE_URL.lastIndex = 0;
    for (let url = CANDIDATE_URL.exec(value); url !== null; url = CANDIDATE_URL.exec(value)) {
      let end = CANDIDATE_URL.lastIndex;
      if (value[end - 1] === ',') {
        while (value[end - 1] === ',') end--;
        sink.take(slotIn(value, url.index, end));
        continue;
      }
      const entryEnd = findDescriptorsEnd(value, end);
      if (VALID_DESCRIPTORS.test(value.slice(end, entryEnd)))
        sink.take(slotIn(value, url.index, end, entryEnd));
      CANDIDATE_URL.lastIndex = entryEnd;
    }
  },
  spell: (url) => withoutSpaces(url).replace(/^,|,$/g, percentEncode),
};

/** The first comma outside parentheses. */
function findDescriptorsEnd(value: string, start: number): number {
  DESCRIPTOR_MARK.lastIndex = start;
  for (let mark = DESCRIPTOR_MARK.exec(value); mark !== null; mark = DESCRIPTOR_MARK.exec(value)) {
    if (mark[0] === ',') return mark.index;
    const close = value.indexOf(')', mark.index);
    if (close < 0) break;
    DESCRIPTOR_MARK.lastIndex = close;
  }
  return value.length;
}

const DELAY = /^[\t\n\f\r ]*[\d.]+(?=[\t\n\f\r ;,])[\t\n\f\r ]*[;,]?[\t\n\f\r ]*/;
const URL_OPENER = /^(?:url[\t\n\f\r ]*=[\t\n\f\r ]*)?(['"]?)/i;

/** The Standard's "shared declarative refresh steps". */
export const REFRESH: UrlSyntax = {
  find(value: string, sink: SlotSink): void {
    const delayEnd = DELAY.exec(value)?.[0].length ?? value.length;
    if (delayEnd === value.length) return;
    const [opener, quote] = URL_OPENER.exec(value.slice(delayEnd)) as RegExpExecArray;
    const start = delayEnd + opener.length;
    const close = quote === '' ? -1 : value.indexOf(quote, start);
    sink.take(slotIn(value, start, close < 0 ? value.length : close));
  },
  spell(url: string, value: string, { start }: Slot): string {
    const before = value.slice(0, start);
    const last = before[before.length - 1];
    if (last === '"' || last === "'")
      return replaceInSlices(url, last === '"' ? /"/g : /'/g, percentEncode);
    const spelled = url.replace(/^[\t\n\f\r '"]/, percentEncode);
    const needsOpener = !before.includes('=') && /^(?:url|[;,]|$)/i.test(spelled);
    return needsOpener ? `url=${spelled}` : spelled;
  },
};
