import '#first-kernel';

export { type ErrorCode, TaglexError } from './errors.js';
export type { LinkOptions } from './extract/types.js';
export { decodeHtml, encodingOf } from './input/decode-html.js';
export type { EncodingChoice, Input, Options, Source, Warning } from './input/types.js';
export { extractLinks, extractLinksFromStream } from './links/anchors.js';
export type { Link } from './links/types.js';
export { escapeHtml, unescapeHtml } from './tokens/escape.js';
export { createLocator, type Position } from './tokens/locator.js';
export { serializeToken } from './tokens/serialize.js';
export { tokenize } from './tokens/tokenize.js';
export { tokenizeStream } from './tokens/tokenize-stream.js';
export { Tokenizer } from './tokens/tokenizer.js';
export type * from './tokens/types.js';
export { extractUrls } from './urls/extract.js';
export { rewriteUrls } from './urls/rewrite.js';
export type { UrlOptions, UrlReference } from './urls/types.js';
