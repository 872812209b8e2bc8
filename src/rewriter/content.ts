// What handlers add around and inside a token.

import type { Escape } from '../edits/edit-list.js';
import { type Chunks, chunksOf } from '../input/chunks.js';
import { isResponse } from '../input/stream.js';
import { TextBuilder } from '../text/text-builder.js';
import type { ContentOptions } from './types.js';

export interface Piece {
  text: string;
  readonly isHtml: boolean;
  /** For markup in which character references mean nothing. */
  readonly escapeLacking?: Escape;
}

/** An open element may keep its edits for long, so an empty list is always this one. */
export const NO_PIECES: readonly Piece[] = [];

/** `push` would give a first piece room for seventeen. */
export function withPiece(pieces: readonly Piece[], piece: Piece): readonly Piece[] {
  if (pieces.length === 0) return [piece];
  (pieces as Piece[]).push(piece);
  return pieces;
}

export class Edits {
  before = NO_PIECES;
  replacement = NO_PIECES;
  /** Later pieces go nearer to the tag, so these two lists are written backwards. */
  prepended = NO_PIECES;
  after = NO_PIECES;
  appended = NO_PIECES;
  dropsStart = false;
  dropsContent = false;
  dropsEnd = false;
  endName: string | undefined = undefined;
  onEndTag: ((endTag: never) => unknown) | undefined = undefined;
  /** Reads the pieces that were given as streams. */
  loading: Promise<unknown> | undefined = undefined;
  private sources: Set<Chunks> | undefined = undefined;

  piece(content: unknown, options: ContentOptions | undefined): Piece {
    const piece = { text: '', isHtml: Boolean(options?.html) };
    const stream = typeof content === 'object' ? streamOf(content) : undefined;
    if (stream === undefined) piece.text = String(content);
    else this.load(piece, stream);
    return piece;
  }

  clearContent(): void {
    this.prepended = this.appended = NO_PIECES;
    this.dropsContent = true;
  }

  /** For the streams that have not been read to their end. */
  cancel(reason: unknown): void {
    for (const chunks of this.sources ?? []) chunks.release(true, reason);
    this.sources = undefined;
  }

  private load(piece: Piece, stream: unknown): void {
    const chunks = chunksOf(stream);
    this.sources = (this.sources ?? new Set()).add(chunks);
    const reading = readText(chunks).then((text) => {
      piece.text = text;
      if (this.sources?.delete(chunks)) chunks.release(false);
    });
    this.loading = Promise.all([this.loading, reading]);
    // It is waited for only once the handlers are done, which may be after it has failed.
    this.loading.catch(() => {});
  }
}

function streamOf(content: object | null): object | undefined {
  if (isResponse(content as Response)) return (content as Response).body ?? new Blob();
  return typeof (content as ReadableStream | null)?.getReader === 'function'
    ? (content as object)
    : undefined;
}

async function readText(chunks: Chunks): Promise<string> {
  const decoder = new TextDecoder();
  const text = new TextBuilder();
  for (let chunk = await chunks.next(); !chunk.done; chunk = await chunks.next()) {
    const { value } = chunk;
    text.append(
      typeof value === 'string' ? value : decoder.decode(value as Uint8Array, { stream: true }),
    );
  }
  text.append(decoder.decode());
  return text.take();
}
