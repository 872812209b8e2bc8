import { alreadyRead } from '../input/chunks.js';
import { type Settings, withContentType } from '../input/options.js';
import type { Program } from './program.js';
import { rewriteStream } from './streams.js';

/** They describe the bytes that came. `fetch` has undone the compression, but keeps its header. */
const UNTRUE_HEADERS = [
  'accept-ranges',
  'content-digest',
  'content-encoding',
  'content-length',
  'content-md5',
  'digest',
  'etag',
  'repr-digest',
];

/** No `Response` can be made with a lower one, which a network error or an upgrade has. */
const LOWEST_STATUS = 200;
const PARTIAL = 206;
/** Every `fetch` undoes these. */
const USUAL_CODING = /^(?:identity|(?:x-)?gzip|deflate|br)?$/;

/** Those of Node, Bun and browsers do. */
function fetchUndoesZstd(): boolean {
  const { bun, undici } = globalThis.process?.versions ?? {};
  return /^Mozilla/.test(globalThis.navigator?.userAgent ?? '') || (bun ?? undici) !== undefined;
}

function isCompressed({ headers, url }: Response): boolean {
  const codings = (headers.get('content-encoding') ?? '').toLowerCase().split(/\s*,\s*/);
  return codings.some(
    (coding) => !USUAL_CODING.test(coding) && !(coding === 'zstd' && url && fetchUndoesZstd()),
  );
}

export function rewriteResponse(
  response: Response,
  program: Program,
  settings: Settings,
): Response {
  const { status, statusText, body } = response;
  if (status < LOWEST_STATUS) return response;
  if (response.bodyUsed) throw alreadyRead("The Response's body");
  if (body === null || status === PARTIAL || isCompressed(response))
    return new Response(body, { status, statusText, headers: response.headers });
  const headers = new Headers(response.headers);
  for (const name of UNTRUE_HEADERS) headers.delete(name);
  const contentType = settings.contentType === undefined && headers.get('content-type');
  const rewritten = rewriteStream(
    body,
    program,
    contentType ? withContentType(settings, contentType) : settings,
  );
  return new Response(rewritten, { status, statusText, headers });
}
