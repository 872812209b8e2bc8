// Finds a page's `<meta>` declaration of its encoding, with the tokenizer itself. Markup is ASCII in
// every encoding that can be declared this way, so the bytes are simply read as UTF-8.

import { Head, Kind, TokenWord } from '../../assembly/layout.js';
import { Name } from '../../assembly/names.js';
import { viewOf } from '../built-ins.js';
import { findField, sourceOfValue } from '../kernel/records.js';
import { Scanner } from '../kernel/scanner.js';
import { encodingFromLabel, isUtf16 } from './decoder.js';
import { DEFAULT_SETTINGS } from './options.js';

/** A declaration counts anywhere in this many characters, and beyond them only in the head. */
const ANYWHERE_LIMIT = 1024;
const HEAD_LIMIT = 64 * 1024;
/** Most pages declare at once, so the steps start small and double. */
const FIRST_STEP = 512;
const CHARSET_IN_CONTENT =
  /charset[\t\n\f\r ]*=[\t\n\f\r ]*(?:"([^"]*)"|'([^']*)'|([^\t\n\f\r ;]*))/i;

export class MetaSearch {
  /** No more input can change `encoding`. */
  isOver = false;
  encoding: string | undefined = undefined;
  private readonly scanner = new Scanner(DEFAULT_SETTINGS);
  private searchedBytes = 0;
  private isInHead = true;

  write(bytes: Uint8Array): void {
    const { scanner } = this;
    for (let start = 0; start < bytes.length && !this.isOver; ) {
      const step = Math.min(
        Math.max(this.searchedBytes, FIRST_STEP),
        HEAD_LIMIT - this.searchedBytes,
      );
      const part = viewOf(bytes, start, Math.min(step, bytes.length - start));
      const taken = scanner.loadBytes(part, 0, false, false);
      start += taken;
      this.searchedBytes += taken;
      scanner.scan();
      this.encoding = this.readBatch();
      scanner.retire();
      const isPastHead = !this.isInHead && scanner.progress >= ANYWHERE_LIMIT;
      if (this.encoding !== undefined || isPastHead || this.searchedBytes >= HEAD_LIMIT)
        this.close();
    }
  }

  close(): void {
    this.isOver = true;
    this.scanner.release();
  }

  private readBatch(): string | undefined {
    const { tokens, length, origin } = this.scanner;
    for (let at = 0; at < length; at += TokenWord.Count) {
      const kind = tokens[at] & Head.KindMask;
      if (kind < Kind.StartTag || kind > Kind.EndTag) continue;
      const name = tokens[at] >> Head.NameShift;
      this.isInHead &&= staysInHead(name, kind);
      if (!this.isInHead && origin + tokens[at + TokenWord.End] > ANYWHERE_LIMIT) break;
      const encoding = name === Name.Meta && kind !== Kind.EndTag ? this.readMeta(at) : undefined;
      if (encoding !== undefined) return encoding;
    }
    return undefined;
  }

  private readMeta(at: number): string | undefined {
    this.scanner.annotate();
    let label = this.rawValue(at, Name.Charset);
    if (
      label === undefined &&
      this.rawValue(at, Name.HttpEquiv)?.toLowerCase() === 'content-type'
    ) {
      const match = CHARSET_IN_CONTENT.exec(this.rawValue(at, Name.Content) ?? '');
      label = match?.[1] ?? match?.[2] ?? match?.[3];
    }
    const encoding = label === undefined ? undefined : encodingFromLabel(label);
    // The "replacement" encoding would void the ASCII that a stream has already handed out.
    if (encoding === undefined || encoding === 'replacement') return undefined;
    if (encoding === 'x-user-defined') return 'windows-1252';
    return isUtf16(encoding) ? 'utf-8' : encoding;
  }

  /** As in the Standard's prescan, character references stay as they are. */
  private rawValue(at: number, name: Name): string | undefined {
    const { scanner } = this;
    const field = findField(scanner, at, name);
    return field < 0 ? undefined : sourceOfValue(scanner, field);
  }
}

function staysInHead(name: Name, kind: Kind): boolean {
  switch (name) {
    case Name.Html:
    case Name.Head:
      return kind !== Kind.EndTag;
    case Name.Base:
    case Name.Link:
    case Name.Meta:
    case Name.Noscript:
    case Name.Object:
    case Name.Script:
    case Name.Style:
    case Name.Template:
    case Name.Title:
      return true;
    default:
      return false;
  }
}
