// The ways in which an attribute value can hold URLs: where they are, and how to put in another.

/** A URL's place in a decoded value. */
export interface Slot {
  readonly start: number;
  readonly end: number;
  /** Where its entry ends: after the descriptors, in a `srcset`. */
  readonly entryEnd: number;
}

export interface UrlSyntax {
  find(value: string): Slot[];
  /** A spelling of `url` that stays within its slot of `value`. */
  spell(url: string, value: string, slot: Slot): string;
}

const ANY_SPACE = /[\t\n\f\r ]/g;

function percentEncode(character: string): string {
  return `%${character.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`;
}

function slot(start: number, end: number, entryEnd = end): Slot {
  return { start, end, entryEnd };
}

export const SINGLE: UrlSyntax = {
  find: (value) => [slot(0, value.length)],
  spell: (url) => url,
};

export const SPACE_SEPARATED: UrlSyntax = {
  find: (value) =>
    Array.from(value.matchAll(/[^\t\n\f\r ]+/g), (url) =>
      slot(url.index, url.index + url[0].length),
    ),
  spell: (url) => url.replace(ANY_SPACE, percentEncode),
};

const CANDIDATE_URL = /[^\t\n\f\r ,][^\t\n\f\r ]*/g;
const DESCRIPTOR_MARK = /[,(]/g;
const DENSITY = String.raw`(?:\d+(?:\.\d+)?|\.\d+)(?:[eE][+-]?\d+)?x`;
const VALID_DESCRIPTORS = new RegExp(
  String.raw`^ *(?:(?:${DENSITY}|0*[1-9]\d*w(?: +0*[1-9]\d*h)?|0*[1-9]\d*h +0*[1-9]\d*w) *)?$`,
);

/** The Standard's "parse a srcset attribute". As there, an entry with bad descriptors is dropped. */
export const SRCSET: UrlSyntax = {
  find(value: string): Slot[] {
    const slots: Slot[] = [];
    CANDIDATE_URL.lastIndex = 0;
    for (let url = CANDIDATE_URL.exec(value); url !== null; url = CANDIDATE_URL.exec(value)) {
      let end = CANDIDATE_URL.lastIndex;
      if (value[end - 1] === ',') {
        while (value[end - 1] === ',') end--;
        slots.push(slot(url.index, end));
        continue;
      }
      const entryEnd = findDescriptorsEnd(value, end);
      const descriptors = value.slice(end, entryEnd).replace(/[\t\n\f\r]/g, ' ');
      if (VALID_DESCRIPTORS.test(descriptors)) slots.push(slot(url.index, end, entryEnd));
      CANDIDATE_URL.lastIndex = entryEnd;
    }
    return slots;
  },
  spell: (url) => url.replace(ANY_SPACE, percentEncode).replace(/^,|,$/g, percentEncode),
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
  find(value: string): Slot[] {
    const delayEnd = DELAY.exec(value)?.[0].length ?? value.length;
    if (delayEnd === value.length) return [];
    const [opener, quote] = URL_OPENER.exec(value.slice(delayEnd)) as RegExpExecArray;
    const start = delayEnd + opener.length;
    const close = quote === '' ? -1 : value.indexOf(quote, start);
    return [slot(start, close < 0 ? value.length : close)];
  },
  spell(url: string, value: string, { start }: Slot): string {
    const before = value.slice(0, start);
    const last = before[before.length - 1];
    if (last === '"' || last === "'") return url.replaceAll(last, percentEncode);
    const spelled = url.replace(/^[\t\n\f\r '"]/, percentEncode);
    const needsOpener = !before.includes('=') && /^(?:url|[;,]|$)/i.test(spelled);
    return needsOpener ? `url=${spelled}` : spelled;
  },
};
