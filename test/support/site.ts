import { once } from 'node:events';
import { createServer } from 'node:http';

/**
 * Serves `routes` on loopback. A route is a page's HTML, or a request handler, and `*` serves the
 * rest. `requests` has an entry such as 'GET /a' for each.
 */
export async function serveSite(routes) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(`${request.method} ${request.url}`);
    const route = routes[request.url] ?? routes['*'];
    if (typeof route === 'function') return route(request, response);
    response.writeHead(route === undefined ? 404 : 200, { 'content-type': 'text/html' }).end(route);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    requests,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
