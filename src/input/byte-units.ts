// Loads bytes one to a unit, so that a position is a byte offset and nothing is decoded until it is
// read. That gives the same tokens as decoding first, because the bytes of `<`, `>`, `/`, `=`, `&`,
// quotes and whitespace occur inside no other character.

import { decoding } from '#encodings';
import { unitAt } from '../built-ins.js';
import type { Scanner } from '../kernel/scanner.js';
import { NON_ASCII } from '../text/names.js';
import type { ByteQueue } from './bytes.js';
import { Decoder, isAsciiCompatible } from './decoder.js';
import type { UnitLoader } from './loaders.js';

const LAST_ASCII = 0x7f;
const SPACE = 0x20;
const UTF_8_MARK_LENGTH = 3;
/** Added to an ASCII byte that ends a longer character, lest it be read as a letter or as `]`. */
const TRAIL = 0x100;
const HAS_ASCII_TRAILS = /^(?:shift_jis|big5|euc-kr|gb)/;

const enum Pair {
  Unknown,
  Character,
  Invalid,
}

export function hasByteUnits(encoding: string): boolean {
  return isAsciiCompatible(encoding) && encoding !== 'iso-2022-jp';
}

export function createDecoder(encoding: string): TextDecoder {
  const Platform = encoding === 'utf-8' ? TextDecoder : decoding().TextDecoder;
  return new Platform(encoding, { ignoreBOM: true });
}

/** Whether the byte, where a character starts, calls for another. For `HAS_ASCII_TRAILS`. */
function isLead(byte: number, isShiftJis: boolean): boolean {
  if (byte <= 0x80) return false;
  return isShiftJis ? byte < 0xa0 || (byte >= 0xe0 && byte <= 0xfc) : byte < 0xff;
}

/** By encoding: a `Pair` for each lead byte and ASCII byte, learnt from the decoder as they are met. */
const knownPairs = new Map<string, Uint8Array>();

export class ByteUnitLoader implements UnitLoader {
  private readonly encoding: string;
  private readonly checker: Decoder | undefined;
  private readonly hasAsciiTrails: boolean;
  private markLength: number;
  private decoder: TextDecoder | undefined = undefined;
  /** The last byte that was loaded, if it began a character. */
  private lead = 0;

  /** Invalid bytes do no harm here, so they are looked for only if `isChecked`. */
  constructor(scanner: Scanner, encoding: string, hasMark: boolean, isChecked: boolean) {
    this.encoding = encoding;
    this.checker = isChecked ? new Decoder(encoding) : undefined;
    this.hasAsciiTrails = HAS_ASCII_TRAILS.test(encoding);
    this.markLength = hasMark ? UTF_8_MARK_LENGTH : 0;
    scanner.useByteUnits((units) => this.decodeUnits(units), this.markLength);
  }

  get sawInvalidBytes(): boolean {
    return this.checker?.sawInvalidBytes === true;
  }

  load(scanner: Scanner, queue: ByteQueue, isClosed: boolean): boolean {
    queue.start += this.markLength;
    this.markLength = 0;
    if (queue.isEmpty && !isClosed) return false;
    const bytes = queue.take(scanner.loadSize);
    const isLast = isClosed && queue.isEmpty;
    this.checker?.decode(bytes, isLast);
    scanner.loadUnits(this.hasAsciiTrails ? this.markTrails(bytes) : bytes, isLast);
    return true;
  }

  /** The text of bytes that markup stands around. */
  decode(bytes: Uint8Array): string {
    this.decoder ??= createDecoder(this.encoding);
    if (!this.encoding.startsWith('gb')) return this.decoder.decode(bytes);
    // The digit of an unfinished character is lost at the end of the input, but not before markup.
    const text = this.decoder.decode(bytes, { stream: true });
    return text + this.decoder.decode(Uint8Array.of(SPACE)).slice(0, -1);
  }

  private decodeUnits(units: string): string {
    if (!NON_ASCII.test(units)) return units;
    const bytes = new Uint8Array(units.length);
    for (let index = 0; index < bytes.length; index++) bytes[index] = unitAt(units, index);
    return this.decode(bytes);
  }

  private markTrails(bytes: Uint8Array): Uint8Array | Uint16Array {
    const isShiftJis = this.encoding === 'shift_jis';
    let units: Uint16Array | undefined;
    let { lead } = this;
    for (let index = 0; index < bytes.length; index++) {
      const byte = bytes[index];
      if (lead === 0) {
        if (isLead(byte, isShiftJis)) lead = byte;
        continue;
      }
      if (byte <= LAST_ASCII && this.isCharacter(lead, byte)) {
        units ??= new Uint16Array(bytes);
        units[index] += TRAIL;
      }
      lead = 0;
    }
    this.lead = lead;
    return units ?? bytes;
  }

  /** If they are none, the ASCII byte stands for itself. */
  private isCharacter(lead: number, trail: number): boolean {
    let pairs = knownPairs.get(this.encoding);
    if (pairs === undefined) {
      pairs = new Uint8Array(1 << 16);
      knownPairs.set(this.encoding, pairs);
    }
    const pair = (lead << 8) | trail;
    if (pairs[pair] === Pair.Unknown) {
      const isInvalid = this.decode(Uint8Array.of(lead, trail)).startsWith('\uFFFD');
      pairs[pair] = isInvalid ? Pair.Invalid : Pair.Character;
    }
    return pairs[pair] === Pair.Character;
  }
}
