/** HTML as text, or as bytes in any encoding. */
export type Input = string | Uint8Array | ArrayBuffer;

/** HTML that arrives in chunks: all strings, or all bytes. */
export type Source = ResponseLike | BlobLike | ChunkStream;

// Sources are described by the members that are read, since the DOM library, Node, undici and
// node-fetch each declare their own classes, and a project may have none of them.

type Chunk = Uint8Array | string;

type ChunkStream = ReadableStreamLike | AsyncIterable<Chunk>;

interface ReadableStreamLike {
  getReader(): {
    read(): Promise<{ done: false; value: Chunk } | { done: true }>;
    cancel(): Promise<void>;
    releaseLock(): void;
  };
}

interface BlobLike {
  stream(): ChunkStream;
}

export interface ResponseLike {
  readonly url: string;
  readonly headers: { get(name: string): string | null };
  readonly body: ChunkStream | null;
  readonly bodyUsed: boolean;
}

export interface Warning {
  code: 'invalid-encoding' | 'invalid-json-ld';
  message: string;
}

export interface EncodingChoice {
  /** As `TextDecoder` spells it, such as 'utf-8' or 'shift_jis'. */
  name: string;
  source: 'bom' | 'option' | 'header' | 'document' | 'default';
}

export interface Options {
  /** Read `<noscript>` as raw text, as a browser that runs scripts does. Default: false. */
  scripting?: boolean | undefined;
  /** Treat the input as the content of this element: 'textarea', 'svg', or 'svg text'. */
  context?: string | undefined;
  /** The `Content-Type` header as it came. A `Response` supplies its own. */
  contentType?: string | null | undefined;
  /** For bytes: a label that outranks the header and the page's own declaration. */
  encoding?: string | undefined;
  /** For bytes that declare nothing. Default: 'utf-8'. */
  defaultEncoding?: string | undefined;
  /** The most bytes that one token's source may take as UTF-8. Default: 128 MiB. */
  maxTokenSize?: number | undefined;
  /** The most tokens, links, nodes or other items that one call may hold. Default: 4 million. */
  maxItems?: number | undefined;
  onWarning?: ((warning: Warning) => void) | undefined;
}
