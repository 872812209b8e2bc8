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
  'content-range',
  'digest',
  'etag',
  'repr-digest',
];

/** No `Response` can be made with a lower one, which a network error or an upgrade has. */
const LOWEST_STATUS = 200;

export function rewriteResponse(
  response: Response,
  program: Program,
  settings: Settings,
): Response {
  const { status, statusText, body } = response;
  if (status < LOWEST_STATUS) return response;
  if (response.bodyUsed) throw alreadyRead("The Response's body");
  const headers = new Headers(response.headers);
  for (const name of UNTRUE_HEADERS) headers.delete(name);
  const contentType = settings.contentType === undefined && headers.get('content-type');
  const rewritten =
    body &&
    rewriteStream(body, program, contentType ? withContentType(settings, contentType) : settings);
  return new Response(rewritten, { status, statusText, headers });
}
