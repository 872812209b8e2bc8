// Files that people take for HTML. Read as HTML they give nothing, or links that look right and are not.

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
    if (isFirst) checkOpening(String.fromCharCode(...chunk.subarray(0, OPENING_LENGTH)));
    isFirst = false;
    yield chunk;
  }
}

function checkOpening(start: string): void {
  for (const [opening, name, advice] of OTHER_FORMATS) {
    if (start.startsWith(opening)) throw new Error(`It is ${name}, not HTML. ${advice}`);
  }
}
