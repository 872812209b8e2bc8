// Finds a page's `<meta>` declaration of its encoding, with the tokenizer itself. Markup is ASCII in
// every encoding that can be declared this way, so the bytes are simply read as UTF-8.

import { Guide } from '../../assembly/layout.js';
import { Name } from '../../assembly/names.js';
import { Kind } from '../../assembly/terms.js';
import { viewOf } from '../built-ins.js';
import type { AttributeView } from '../kernel/attributes.js';
import { EventCursor } from '../kernel/cursor.js';
import { TOKENS } from '../kernel/jobs.js';
import { Scanner } from '../kernel/scanner.js';
import { declaredEncoding } from './decoder.js';
import { DEFAULT_SETTINGS } from './options.js';

/** A declaration counts if it starts within this many bytes, and beyond them only in the head. */
const ANYWHERE_LIMIT = 1024;
/** Most pages declare at once, so the steps start small and double. */
const FIRST_STEP = 512;
/** As in Chromium, a stray quote ends a label that has none before it. */
const CHARSET_IN_CONTENT = /charset[\0- ]*=[\0- ]*(?:"([^"]*)"|'([^']*)'|([^\0- "';]*))/i;

export class MetaSearch {
  /** No more input can change `encoding`. */
  isOver = false;
  encoding: string | undefined = undefined;
  private readonly scanner = new Scanner(DEFAULT_SETTINGS, TOKENS);
  private readonly tokens = new EventCursor(this.scanner.batch);
  searchedBytes = 0;
  /** The bytes so far have settled it, and not just the end of the input. */
  isDecided = false;
  private isInHead = true;
  /** `ANYWHERE_LIMIT` as an offset in the text, once that many bytes have come. */
  private anywhereEnd = Number.POSITIVE_INFINITY;

  constructor() {
    this.scanner.guide = Guide.Names;
  }

  write(bytes: Uint8Array): void {
    const { scanner } = this;
    for (let start = 0; start < bytes.length && !this.isOver;) {
      const toLimit = ANYWHERE_LIMIT - this.searchedBytes;
      const step = toLimit > 0 ? Math.min(toLimit, FIRST_STEP) : this.searchedBytes;
      const part = viewOf(bytes, start, Math.min(step, bytes.length - start));
      const taken = scanner.loadBytes(part, 0, false, false);
      start += taken;
      this.searchedBytes += taken;
      if (taken === toLimit) this.anywhereEnd = scanner.progress;
      scanner.scan();
      this.isDecided = this.readBatch();
      scanner.retire();
      if (this.isDecided || scanner.isFinished) this.close();
    }
  }

  close(): void {
    this.isOver = true;
    this.scanner.release();
  }

  /** Returns true at a declaration, or where no later one would count. */
  private readBatch(): boolean {
    const { tokens } = this;
    for (tokens.rewind(); tokens.next();) {
      const { kind, name } = tokens;
      if (kind >= Kind.StartTag && kind <= Kind.EndTag) {
        this.isInHead &&= staysInHead(name, kind);
        if (name === Name.Meta && kind !== Kind.EndTag) {
          this.scanner.batch.annotate();
          this.encoding = encodingOfMeta(tokens.attributes);
        }
        if (this.encoding !== undefined) return true;
      }
      if (!this.isInHead && tokens.end >= this.anywhereEnd) return true;
    }
    return false;
  }
}

/** As in the Standard's prescan, character references stay as they are. */
export function encodingOfMeta(attributes: AttributeView): string | undefined {
  const written = (name: Name): string | undefined => {
    const index = attributes.indexOf(name);
    return index < 0 ? undefined : attributes.written(index);
  };
  let label = written(Name.Charset);
  if (label === undefined && written(Name.HttpEquiv)?.toLowerCase() === 'content-type') {
    const match = CHARSET_IN_CONTENT.exec(written(Name.Content) ?? '');
    label = match?.[1] ?? match?.[2] ?? match?.[3];
  }
  const encoding = label === undefined ? undefined : declaredEncoding(label);
  return encoding === 'x-user-defined' ? 'windows-1252' : encoding;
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
