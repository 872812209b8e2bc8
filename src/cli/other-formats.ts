// Files that people take for HTML. Read as HTML they give nothing, or links that look right and are not.

import { readUnits } from '../kernel/text-transfer-node.js';

const OPENING_LENGTH = 32;
const SAVE_AS_HTML = 'Save the page as HTML.';
const DECOMPRESS = 'Decompress it first.';

const OTHER_FORMATS: readonly [opening: string, name: string, advice: string][] = [
  ['\x1f\x8b\x08', 'gzip data', DECOMPRESS],
  ['(\xb5/\xfd', 'Zstandard data', DECOMPRESS],
  ['PK\x03\x04', 'a ZIP archive', 'Unpack it first.'],
  ['%PDF-', 'a PDF file', SAVE_AS_HTML],
  ['bplist00', 'a Safari web archive', SAVE_AS_HTML],
  ['From: <Saved by ', 'an MHTML archive', SAVE_AS_HTML],
  ['From: "Saved by ', 'an MHTML archive', SAVE_AS_HTML],
  ['MIME-Version: 1.0', 'an MHTML archive or a mail', SAVE_AS_HTML],
];

/** Looks only at the first chunk, so that it holds nothing back. */
export async function* refusingOtherFormats(
  chunks: AsyncIterable<Uint8Array>,
): AsyncIterable<Uint8Array> {
  let isFirst = true;
  for await (const chunk of chunks) {
    if (isFirst) refuseOtherFormats(chunk);
    isFirst = false;
    yield chunk;
  }
}

export function refuseOtherFormats(firstChunk: Uint8Array): void {
  const start = readUnits(firstChunk.subarray(0, OPENING_LENGTH));
  for (const [opening, name, advice] of OTHER_FORMATS) {
    if (start.startsWith(opening)) throw new Error(`It is ${name}, not HTML. ${advice}`);
  }
}
