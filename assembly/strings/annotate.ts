// A second pass over a batch, run only when strings are asked for: it names the attributes and flags
// the spans that need decoding, so that the wrapper can slice all the others as they are.

import { hasCapitalOrNull } from '../core/characters';
import { Field, fieldAt, isStartTag, kindOf, nameOf, recordAt, Token } from '../core/records';
import { state } from '../core/state';
import { Area, Flag, Head, Limit, Size, Want } from '../layout';
import { clearCopies } from '../load/window';
import { cacheEntry, isMiss, remember, spellingAt } from '../lookup/name-cache';
import { hashName, lookUpName } from '../lookup/name-table';
import { jobWants } from '../lookup/traits';
import { Name } from '../names';
import { Kind } from '../terms';
import { copyWithLineFeeds } from './newlines';
import { flagProse } from './prose';
import { decodeText, decodeValue } from './references';
import { ANY_DECODING, decodingFlags, findSpecial } from './specials';

const STAMP_SIZE = 4;
/** The upper half of `Area.Stamps` is for unknown names. */
const BUCKETS = Size.Stamps / STAMP_SIZE / 2;

/** With a tag's position, this makes a stamp that tells it from the tags of earlier batches. */
let batchStamp = 0;

export function annotate(): void {
  clearCopies();
  if (state.batchEnd === state.batchStart) return;
  identifyFields();
  if (jobWants(Want.Prose)) flagProse();
  flagTokens();
}

/** One loop over all fields, since a loop for each tag would end unpredictably. */
function identifyFields(): void {
  batchStamp += Limit.Window;
  const firstStamp = batchStamp;
  for (let offset = 0, end = state.firstField; offset < end; offset += Size.Field) {
    const field = fieldAt(offset);
    let key: i32 = identifyField(field);
    if (key === Name.Unknown && field.nameStart >= 0) {
      const hash = hashName(field.nameEnd, field.nameEnd - field.nameStart);
      key = BUCKETS + (hash >> (32 - ctz(BUCKETS)));
      // NUL becomes U+FFFD, which has another hash.
      if (!state.isXhtml && hasCapitalOrNull(field.nameStart, field.nameEnd))
        field.head |= Flag.RoughName | Flag.MayRepeat;
    }
    // `Area.Stamps` holds, for each name or bucket of names, the last tag that had it.
    const stamp = firstStamp + field.tagStart;
    if (load<i32>(key * STAMP_SIZE, Area.Stamps) === stamp || field.tagStart < 0) {
      field.head |= Flag.MayRepeat;
    }
    store<i32>(key * STAMP_SIZE, stamp, Area.Stamps);
  }
}

/** A name that has left the window keeps the head that it was given before the slide. */
// @inline
export function identifyField(field: Field): Name {
  const start = field.nameStart;
  if (start < 0) return nameOf(field.head);
  const end = field.nameEnd;
  const length = end - start;
  const spelling = spellingAt(end, length);
  const entry = cacheEntry(Area.AttributeCache, spelling);
  let head = entry.head;
  if (isMiss(entry, spelling, length)) {
    head = lookUpName(end, length) << Head.NameShift;
    remember(Area.AttributeCache, end, length, head);
  }
  if (state.isXhtml) head = xmlHead(head, start, end);
  field.head = head;
  return nameOf(head);
}

/** Case matters, and of the known names only `viewBox` has a capital. Each value needs decoding. */
function xmlHead(head: i32, start: i32, end: i32): i32 {
  const isKnown = hasCapitalOrNull(start, end) === (nameOf(head) === Name.Viewbox);
  return (isKnown ? head : 0) | Flag.Xml | Flag.Sections;
}

/** Few tokens need decoding, so one search runs ahead of them all. A slide flags what it drops. */
function flagTokens(): void {
  const end = recordAt(state.batchEnd - Size.Token).end;
  let address = state.batchStart;
  for (let at = findSpecial(max(recordAt(address).start, 0), end); at < end;) {
    while (recordAt(address).end <= at) address += Size.Token;
    const token = recordAt(address);
    const kind = kindOf(token.head);
    if (isStartTag(token.head)) flagValues(token);
    else if (kind === Kind.Text) flagText(token);
    else if (kind !== Kind.EndTag) token.head |= decodingFlags(max(token.start, 0), token.end);
    at = findSpecial(token.end, end);
  }
}

function flagText(text: Token): void {
  if ((text.head & (Flag.Verbatim | Flag.Blank | Flag.Collapsed)) !== 0 && jobWants(Want.Skimmed)) {
    text.head |= ANY_DECODING;
    return;
  }
  text.head |= decodingFlags(max(text.start, 0), text.end);
  if (text.start < 0) return;
  decodeText(text, text.start, text.end);
  if ((text.head & Flag.CarriageReturn) !== 0) copyWithLineFeeds(text);
}

function flagValues(token: Token): void {
  for (let offset = token.from; offset < token.to; offset += Size.Field) {
    const field = fieldAt(offset);
    field.head |= decodingFlags(field.valueStart, field.valueEnd);
    if ((field.head & Flag.Ampersand) !== 0) decodeValue(field);
  }
}
