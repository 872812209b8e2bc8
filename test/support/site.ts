import { once } from 'node:events';
import { createServer } from 'node:http';

/** Serves `routes` on loopback. A route is a page's HTML, or a request handler. */
export async function serveSite(routes) {
  const server = createServer((request, response) => {
    const route = routes[request.url];
    if (typeof route === 'function') return route(request, response);
    response.writeHead(route === undefined ? 404 : 200, { 'content-type': 'text/html' }).end(route);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
