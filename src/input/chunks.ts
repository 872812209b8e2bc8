// One way to read and to cancel every kind of `Source`.

import { wrongArgument } from '../errors.js';

export interface Chunk {
  done?: boolean;
  value?: unknown;
}

export interface Chunks {
  next(): Promise<Chunk>;
  /** Lets go of the source. A result that is a promise settles once the source has cleaned up. */
  release(isCancelled: boolean, reason?: unknown): unknown;
}

export const NO_CHUNKS: Chunks = { next: async () => ({ done: true }), release: ignore };

/** Web streams and iterators do not tell that they are used up, and would read as an empty page. */
const usedUp = new WeakSet<object>();

function ignore(): void {}

export function alreadyRead(subject: string): TypeError {
  return new TypeError(`${subject} has already been read`);
}

export function chunksOf(source: unknown): Chunks {
  const members = Object(source);
  if (members.readableEnded === true || usedUp.has(members)) throw alreadyRead('The stream');
  // Safari's web streams are not async iterable.
  if (typeof members.getReader === 'function') return chunksOfWebStream(members);
  if (typeof members[Symbol.asyncIterator] === 'function') return chunksOfIterable(members);
  if (typeof members.stream === 'function') return chunksOf(members.stream());
  throw wrongArgument('the source', 'a Response, a Blob, a stream or an async iterable', source);
}

function chunksOfWebStream(stream: ReadableStream): Chunks {
  const reader = stream.getReader();
  return {
    next: () => reader.read(),
    release(isCancelled: boolean, reason?: unknown): void {
      usedUp.add(stream);
      // Cancelling a clone's body does not settle until the original is done with too.
      if (isCancelled) reader.cancel(reason).catch(ignore);
      reader.releaseLock();
    },
  };
}

interface NodeStreamMembers {
  pipe?: unknown;
  on?(event: 'error', listener: () => void): unknown;
  destroy?(): unknown;
}

function chunksOfIterable(source: AsyncIterable<unknown> & NodeStreamMembers): Chunks {
  const iterator = source[Symbol.asyncIterator]();
  const nodeStream = typeof source.pipe === 'function' ? source : undefined;
  // Its iterator listens only from the first read on, and then reports an earlier error too.
  nodeStream?.on?.('error', ignore);
  return {
    next: () => iterator.next(),
    release(isCancelled: boolean): unknown {
      if (Object.is(iterator, source)) usedUp.add(source);
      return isCancelled ? cancelIterator(iterator, nodeStream) : undefined;
    },
  };
}

async function cancelIterator(
  iterator: AsyncIterator<unknown>,
  nodeStream: NodeStreamMembers | undefined,
): Promise<void> {
  try {
    // A Node stream's iterator destroys it only if it has begun and is not waiting.
    nodeStream?.destroy?.();
    await iterator.return?.();
  } catch {
    // The caller has what it wanted, or an error of its own that this one must not replace.
  }
}
