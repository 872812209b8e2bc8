// In a browser the library hands over the built-in decoders, and leaves out its multi-byte tables.

import { getBOMEncoding, normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { percentEncodeAfterEncoding } from '@exodus/bytes/whatwg.js';

export const decoding = () => ({ getBOMEncoding, normalizeEncoding, TextDecoder });
export const urlEncoding = () => ({ percentEncodeAfterEncoding });
