// Bytes into text.

import { decoding } from '#encodings';

const REPLACEMENT = '\uFFFD';

export function encodingFromLabel(label: string): string | undefined {
  // Most pages name this one, and then Node need not load the library.
  if (label.toLowerCase() === 'utf-8') return 'utf-8';
  return decoding().normalizeEncoding(label) ?? undefined;
}

/** For a label that was read as ASCII from the page itself. */
export function declaredEncoding(label: string): string | undefined {
  const encoding = encodingFromLabel(label);
  // The "replacement" encoding would void the ASCII that a stream has already handed out.
  if (encoding === undefined || encoding === 'replacement') return undefined;
  return isUtf16(encoding) ? 'utf-8' : encoding;
}

export function isUtf16(encoding: string): boolean {
  return encoding === 'utf-16le' || encoding === 'utf-16be';
}

export function isAsciiCompatible(encoding: string): boolean {
  return !isUtf16(encoding) && encoding !== 'replacement';
}

export class Decoder {
  sawInvalidBytes = false;
  /** There is none for the "replacement" encoding, in which any input is one U+FFFD. */
  private readonly lenient: TextDecoder | undefined;
  /** Tells an error from a real U+FFFD, in the encodings that have that character. */
  private readonly strict: TextDecoder | undefined;

  constructor(encoding: string) {
    const { TextDecoder } = decoding();
    if (encoding !== 'replacement') this.lenient = new TextDecoder(encoding, { ignoreBOM: true });
    if (/^(?:utf-|gb)/.test(encoding)) this.strict = new TextDecoder(encoding, { fatal: true });
  }

  decode(bytes: Uint8Array, isLast: boolean): string {
    const options = { stream: !isLast };
    const text =
      this.lenient?.decode(bytes, options) ??
      (bytes.length === 0 || this.sawInvalidBytes ? '' : REPLACEMENT);
    if (this.sawInvalidBytes) return text;
    if (this.strict === undefined) {
      this.sawInvalidBytes = text.includes(REPLACEMENT);
    } else if (!isLast || text.includes(REPLACEMENT)) {
      try {
        this.strict.decode(bytes, options);
      } catch {
        this.sawInvalidBytes = true;
      }
    }
    return text;
  }
}
