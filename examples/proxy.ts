// A proxy for one site. It keeps the site's links on the proxy, and adds a banner to each page.
//
//   npx tsx examples/proxy.ts https://example.com 8080

import { createServer, type Server, type ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { HTMLRewriter } from 'taglex/rewriter';

const HTML_TYPE = /^(?:text\/html|application\/xhtml\+xml)\b/i;
const PASSED_HEADERS = ['content-type', 'cache-control', 'content-security-policy'];

export function createProxy(site: URL): Server {
  /** An address on the site becomes one on the proxy. */
  function local(address: string): string {
    const isOnSite =
      address.startsWith(`${site.origin}/`) &&
      !/^[/\\]/.test(address.slice(site.origin.length + 1));
    return isOnSite ? address.slice(site.origin.length) : address;
  }

  const rewriter = new HTMLRewriter()
    .on('a[href]', { element: (link) => link.setAttr('href', local(link.attr('href') ?? '')) })
    .on('body', { element: (body) => body.prepend(`A copy of ${site.host}`) });

  async function serve(path: string, reply: ServerResponse): Promise<void> {
    const stop = new AbortController();
    reply.on('close', () => stop.abort());
    const upstream = await fetch(site.origin + path, { redirect: 'manual', signal: stop.signal });
    const isHtml = HTML_TYPE.test(upstream.headers.get('content-type') ?? '');
    const { status, headers, body } = isHtml ? rewriter.transform(upstream) : upstream;
    headers.forEach((value, name) => {
      if (name === 'location') reply.setHeader(name, local(value));
      else if (PASSED_HEADERS.includes(name)) reply.setHeader(name, value);
    });
    reply.writeHead(status);
    await pipeline(body ?? [], reply);
  }

  return createServer(({ method, url = '' }, reply) => {
    // Without the slash, a path could add to the host's name.
    if (method !== 'GET' || !url.startsWith('/')) reply.writeHead(400).end();
    else
      serve(url, reply).catch(() =>
        reply.headersSent ? reply.destroy() : reply.writeHead(502).end(),
      );
  });
}

if (import.meta.main) {
  const [site, port = '8080'] = process.argv.slice(2);
  if (site === undefined) throw new Error('Name the site, such as https://example.com');
  createProxy(new URL(site)).listen(Number(port), '127.0.0.1', () =>
    console.log(`Serving ${site} on http://127.0.0.1:${port}`),
  );
}
