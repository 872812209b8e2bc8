// What taglex takes from the library. In a browser that hands over the built-in decoders, and
// leaves out its multi-byte tables. Node reaches this file through encodings-node.cts.

import { getBOMEncoding, normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';

export const decoding = () => ({ getBOMEncoding, normalizeEncoding, TextDecoder });
