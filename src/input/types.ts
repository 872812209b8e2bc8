/** HTML as text, or as bytes in any encoding. */
export type Input = string | Uint8Array | ArrayBuffer;

/** HTML that arrives in chunks: all strings, or all bytes. */
export type Source =
  Response | Blob | ReadableStream<Uint8Array | string> | AsyncIterable<Uint8Array | string>;

export interface Warning {
  code: 'invalid-encoding';
  message: string;
}

export interface Options {
  /** Read `<noscript>` as raw text, as a browser that runs scripts does. Default: false. */
  scripting?: boolean | undefined;
  /** Treat the input as the content of this element: 'textarea', 'svg', or 'svg text'. */
  context?: string | undefined;
  /** For bytes: a label that outranks `<meta>`, as an HTTP header does. */
  encoding?: string | undefined;
  /** For bytes that declare nothing. Default: 'utf-8'. */
  defaultEncoding?: string | undefined;
  /** The most bytes that one token's source may take as UTF-8. Default: 128 MiB. */
  maxTokenSize?: number | undefined;
  /** The most tokens, links, nodes or other items that one call may hold. Default: 4 million. */
  maxItems?: number | undefined;
  onWarning?: ((warning: Warning) => void) | undefined;
}
