import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
};

export interface Site {
  url: string;
  close(): void;
}

/** Starts a server on loopback. Port 0 is any free one. */
export async function listen(handler: RequestListener, port = 0): Promise<Site> {
  const server = createServer(handler).listen(port, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    close: () => server.close().closeAllConnections(),
  };
}

/** A request handler for `files`, a Map from a name such as `index.html` to its content. */
export function fileHandler(files: Map<string, Uint8Array | string>): RequestListener {
  return (request, response) => {
    const name = request.url?.slice(1).split('?')[0] || 'index.html';
    const type = CONTENT_TYPES[extname(name)] ?? 'application/octet-stream';
    response.writeHead(files.has(name) ? 200 : 404, { 'content-type': type });
    response.end(files.get(name));
  };
}
