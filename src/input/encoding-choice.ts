// Chooses the encoding of bytes: a byte-order mark, then a label from outside the page, then the
// page's own declaration, then the default.

import { decoding } from '#encodings';
import { readUnits } from '#text-transfer';
import { viewOf } from '../built-ins.js';
import { MetaSearch } from './meta-search.js';
import type { Settings } from './options.js';
import type { EncodingChoice } from './types.js';
import { XmlDeclaration } from './xml-declaration.js';

const LOWEST_MARK_BYTE = 0xef;
/** Enough for any byte-order mark, and for `<?x` in UTF-16. */
export const OPENING_LENGTH = 6;
const WIDE_DECLARATIONS = new Map([
  ['<\0?\0x\0', 'utf-16le'],
  ['\0<\0?\0x', 'utf-16be'],
]);
/** No declaration counts beyond this many bytes. */
const SEARCH_LIMIT = 64 * 1024;
/** Up to this length, a look for these words is quicker than starting a search. */
const SHORT_INPUT = 1024;
const MAY_DECLARE = /charset|encoding/i;

/** With the offset up to which the bytes had a say in it. */
export interface Choice extends EncodingChoice {
  readonly end: number;
}

/** Whether the first bytes are enough to rule a byte-order mark, or UTF-16 without one, in or out. */
export function showsMark(start: Uint8Array): boolean {
  const isPlain = start[0] > 0 && start[0] < LOWEST_MARK_BYTE && start[1] > 0;
  return isPlain || start.length >= OPENING_LENGTH;
}

/** The first bytes, with a character for each. */
export function openingOf(start: Uint8Array): string {
  return String.fromCharCode(...start.subarray(0, OPENING_LENGTH));
}

function markedEncoding(start: Uint8Array): string | undefined {
  return start[0] >= LOWEST_MARK_BYTE ? (decoding().getBOMEncoding(start) ?? undefined) : undefined;
}

function choice(
  name: string | undefined,
  source: EncodingChoice['source'],
  end = OPENING_LENGTH,
): Choice | undefined {
  return name === undefined ? undefined : { name, source, end };
}

/** The choice, if it takes no search of the page. */
export function choiceAtStart(start: Uint8Array, settings: Settings): Choice | undefined {
  const isWide = start[0] === 0 || start[1] === 0;
  return (
    choice(markedEncoding(start), 'bom') ??
    choice(settings.encoding, 'option') ??
    choice(settings.headerEncoding, 'header') ??
    choice(isWide ? WIDE_DECLARATIONS.get(openingOf(start)) : undefined, 'document')
  );
}

export function choiceForWhole(bytes: Uint8Array, settings: Settings): Choice {
  const atStart = choiceAtStart(bytes, settings);
  if (atStart !== undefined) return atStart;
  if (bytes.length <= SHORT_INPUT && !MAY_DECLARE.test(readUnits(bytes)))
    return { name: settings.defaultEncoding, source: 'default', end: SEARCH_LIMIT };
  const search = new DeclarationSearch(settings);
  search.write(bytes);
  return search.close();
}

/** In HTML a `<meta>` outranks the XML declaration. In XHTML it means nothing. */
export class DeclarationSearch {
  private readonly defaultEncoding: string;
  private readonly xml = new XmlDeclaration();
  private readonly meta: MetaSearch | undefined;
  private room = SEARCH_LIMIT;

  constructor(settings: Settings) {
    this.defaultEncoding = settings.defaultEncoding;
    this.meta = settings.isXhtml ? undefined : new MetaSearch();
  }

  /** No more input can change the choice. */
  get isOver(): boolean {
    return this.room === 0 || (this.meta ?? this.xml).isOver;
  }

  write(chunk: Uint8Array): void {
    const bytes = chunk.length > this.room ? viewOf(chunk, 0, this.room) : chunk;
    this.room -= bytes.length;
    this.xml.write(bytes);
    this.meta?.write(bytes);
  }

  close(): Choice {
    this.meta?.close();
    const end = this.meta?.isDecided ? this.meta.searchedBytes : SEARCH_LIMIT;
    const declared = choice(this.meta?.encoding ?? this.xml.encoding, 'document', end);
    return declared ?? { name: this.defaultEncoding, source: 'default', end };
  }
}
