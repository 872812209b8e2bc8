import { brotliCompressSync, gzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { isPrivate } from '../../dist/src/cli/check/private-addresses.js';
import { Web } from '../../dist/src/cli/check/web.js';
import { linking, problemsOf, run, saveSite } from '../support/command.js';
import { serveSite } from '../support/site.js';

const HTML = { 'content-type': 'text/html' };

const reply = (status, headers, body) => (_, response) =>
  response.writeHead(status, headers).end(body);
const redirect = (location) => reply(302, { location });

/** Takes the handlers in turn, and then stays with the last. */
const inTurn =
  (...handlers) =>
  (...args) =>
    (handlers.length > 1 ? handlers.shift() : handlers[0])(...args);

function endless(headers) {
  return (_, response) => {
    const chunk = 'x '.repeat(50_000);
    const fill = () => {
      while (response.write(chunk));
    };
    response.writeHead(200, headers).on('drain', fill);
    fill();
  };
}

async function serve(routes) {
  const site = await serveSite(routes);
  onTestFinished(site.close);
  return site;
}

async function crawl(routes, ...flags) {
  const site = await serve(routes);
  return { ...(await run(['check', site.origin, ...flags])), ...site };
}

/** Checks a page that has these links to another site. */
async function checkExternal(routes, paths, ...flags) {
  const other = await serve(routes);
  const page = linking(...paths.map((path) => other.origin + path));
  const { rows } = await crawl({ '/': page }, '--external', ...flags);
  const found = rows.map(({ url, message }) => `${url.slice(other.origin.length)}: ${message}`);
  return { found, requests: other.requests.sort() };
}

describe('a crawl', () => {
  test('reads pages and style sheets, and requests each address once', async () => {
    const result = await crawl({
      '/': `${linking('a#x', 'a#y', 'gone', 'notes.txt#x')}<link rel=stylesheet href=s.css>`,
      '/a': `<p id=x>${linking('/', 'gone#z', 'a')}`,
      '/s.css': reply(200, { 'content-type': 'text/css' }, 'a{background:url(i.png)}'),
      '/notes.txt': reply(200, { 'content-type': 'text/plain' }, linking('never')),
    });

    expect(problemsOf(result)).toEqual([
      'a#y: missing-fragment',
      'gone: status',
      'gone#z: status',
      'i.png: status',
    ]);
    expect(result.rows[1]).toMatchObject({ source: `${result.origin}/`, line: 3, status: 404 });
    expect(result.requests.sort()).toEqual(
      ['/', '/a', '/gone', '/i.png', '/notes.txt', '/s.css'].map((path) => `GET ${path}`),
    );
    expect(result.code).toBe(1);
  });

  test.each(['/docs', '/docs/', '/docs/index'])('from %s stays in its folder', async (start) => {
    const other = await serve({});
    const page = linking('/blog/', '/docs/away', other.origin);
    const site = await serve({
      '/docs': redirect('/docs/'),
      '/docs/': page,
      '/docs/index': page,
      '/docs/away': redirect(`${other.origin}/x`),
      '/blog/': linking('gone'),
    });

    expect((await run(['check', site.origin + start])).code).toBe(0);
    expect(site.requests).toContain('GET /blog/');
    expect(other.requests).toEqual([]);
  });

  test.each([
    ['/docs', '/docs/intro/'],
    ['/docs/', '/docs'],
  ])('from %s, which leads to %s, takes the folder /docs/', async (start, page) => {
    const site = await serve({
      [start]: redirect(page),
      [page]: linking('/docs/b/', '/blog'),
      '/docs/b/': linking('inside'),
      '/blog': linking('outside'),
    });

    expect(problemsOf(await run(['check', site.origin + start]))).toEqual(['inside: status']);
  });

  test('follows redirects, which keep the fragment unless they have their own', async () => {
    const result = await crawl({
      '/': linking('old#x', 'old#y', 'own#y', 'lost', 'loop', 'nowhere', 'mail', 'cookie', 'new/'),
      '/old': redirect('/older'),
      '/older': reply(308, { location: 'new/' }),
      '/own': redirect('/new/#x'),
      '/new/': `<p id=x>${linking('i.png')}`,
      '/new/i.png': reply(200),
      '/lost': redirect('/gone'),
      '/loop': redirect('/pool'),
      '/pool': redirect('/loop'),
      '/nowhere': redirect('http://['),
      '/cookie': reply(302, { location: '/cookie', 'set-cookie': 'a=b' }),
      '/mail': redirect('mailto:a@b'),
    });

    expect(problemsOf(result)).toEqual([
      'old#y: missing-fragment',
      'lost: status',
      'loop: unreachable',
      'nowhere: unreachable',
    ]);
    expect(result.rows[1].message).toContain(`It redirects to ${result.origin}/gone: `);
    expect(new Set(result.requests).size).toBe(result.requests.length);
  });

  test('gives up on redirects that always lead somewhere new', async () => {
    const onwards = (request, response) => redirect(`${request.url}x`)(request, response);
    const { rows, requests } = await crawl({ '/': linking('x'), '*': onwards });

    expect(rows).toMatchObject([{ message: 'The redirects never end' }]);
    expect(requests).toHaveLength(22);
  });

  test('stops at --max-pages on a site with endless pages, and fails', async () => {
    const deeper = reply(200, HTML, linking('a/', 'b/'));
    const { code, err, rows, requests } = await crawl({ '*': deeper }, '--max-pages=30');

    expect([code, rows, requests.length]).toEqual([1, [], 30]);
    expect(err).toContain('The site has more addresses than 30. --max-pages sets the limit.');
  });

  test("reads compressed replies, in their header's encoding", async () => {
    const page = Buffer.from('<p id=é>', 'latin1');
    const headers = { 'content-type': 'text/html; charset=latin1' };
    const result = await crawl({
      '/': linking('gzip#é', 'br#é', 'br#e', 'corrupt'),
      '/gzip': reply(200, { ...headers, 'content-encoding': 'gzip' }, gzipSync(page)),
      '/br': reply(200, { ...headers, 'content-encoding': 'br' }, brotliCompressSync(page)),
      '/corrupt': reply(200, { ...headers, 'content-encoding': 'gzip' }, page),
    });

    expect(problemsOf(result)).toEqual(['br#e: missing-fragment', 'corrupt: unreachable']);
    expect(result.rows[1].message).toBe('The reply cannot be decompressed');
  });

  test('sends a password only to its own origin, and never prints it', async () => {
    const logins = [];
    const note = (body) => (request, response) => {
      logins.push(request.headers.authorization);
      reply(200, HTML, body)(request, response);
    };
    const other = await serve({ '/': note('') });
    const site = await serve({ '/': note(linking('a', 'gone', other.origin)), '/a': note('') });
    const address = site.origin.replace('//', '//me:100%secret%40@');
    const { out, err, rows } = await run(['check', address, '--external']);
    const failed = await run(['check', `${address}/gone`]);

    expect(logins).toEqual([...Array(2).fill(`Basic ${btoa('me:100%secret@')}`), undefined]);
    expect([rows.length, failed.code]).toEqual([1, 1]);
    expect(out + err + failed.err).not.toContain('secret');
  });

  test.each([
    [reply(500), 'The server answered 500'],
    [reply(200, { 'content-type': 'image/png' }), 'The reply is not HTML'],
  ])('fails if its start is not a page', async (route, message) => {
    expect(await crawl({ '/': route })).toMatchObject({
      code: 1,
      err: expect.stringContaining(message),
    });
  });
});

describe.concurrent('a server', () => {
  async function crawlOnce(routes, ...flags) {
    const site = await serveSite(routes);
    return { ...(await run(['check', site.origin, ...flags]).finally(site.close)), ...site };
  }

  test.each([
    ['seconds', () => '2'],
    ['a date', () => new Date(Date.now() + 3000).toUTCString()],
  ])('that asks for a pause in %s gets it', async (_, header) => {
    let notBefore;
    const refuse = (...args) => {
      notBefore = Date.now() + 1900;
      reply(429, { 'retry-after': header() })(...args);
    };
    const relent = (...args) => reply(Date.now() < notBefore ? 403 : 200)(...args);
    const { code, requests } = await crawlOnce({ '/': linking('a'), '/a': inTurn(refuse, relent) });

    expect([code, requests.length]).toEqual([0, 3]);
  });

  test.each([
    ['stays busy', reply(429, { 'retry-after': '0' }), 3],
    ['asks for an hour', reply(429, { 'retry-after': '3600' }), 1],
    ['stays down', reply(503), 3],
    ['has no such page', reply(404), 1],
  ])('that %s is not tried for ever', async (_, route, tries) => {
    const result = await crawlOnce({ '/': linking('a'), '/a': route });

    expect([problemsOf(result), result.requests.length]).toEqual([['a: status'], 1 + tries]);
  });

  test('that lets nothing through is given up', async () => {
    const busy = reply(429, { 'retry-after': '0' });
    const { rows, requests } = await crawlOnce({ '/': linking(...Array(100).keys()), '*': busy });

    expect(rows).toHaveLength(100);
    expect(rows.at(-1).message).toBe('The server keeps answering that it is busy');
    expect(requests.length).toBeLessThan(40);
  });

  test('that hangs up is tried again', async () => {
    const flaky = inTurn((request) => request.destroy(), reply(200));

    expect((await crawlOnce({ '/': linking('a'), '/a': flaky })).code).toBe(0);
  });

  test('that stalls is unreachable after the timeout', async () => {
    const result = await crawlOnce(
      {
        '/': linking('silent', 'stalled'),
        '/silent': () => {},
        '/stalled': (_, response) => response.writeHead(200, HTML).write('<p>'),
      },
      '--timeout=3',
    );

    expect(problemsOf(result)).toEqual(['silent: unreachable', 'stalled: unreachable']);
  });

  test('may send a video without end, but not a page', async () => {
    const { rows } = await crawlOnce({
      '/': linking('video', 'page'),
      '/video': endless({ 'content-type': 'video/mp4' }),
      '/page': endless(HTML),
    });

    expect(rows).toMatchObject([{ value: 'page', message: 'The reply is longer than 64 MiB' }]);
  });

  test('gets four requests at a time', async () => {
    const waiting = [];
    let most = 0;
    const hold = (_, response) => {
      most = Math.max(most, waiting.push(response));
      if (waiting.length === 4) setTimeout(() => waiting.splice(0).map((each) => each.end()), 200);
    };
    const { code } = await crawlOnce({ '/': linking(...'abcdefghijkl'), '*': hold });

    expect([code, most]).toEqual([0, 4]);
  });
});

describe('--external', () => {
  test('asks with HEAD, and with GET for a fragment, but does not crawl', async () => {
    const page = `<p id=x>${linking('never')}`;
    const paths = ['/a', '/a', '/b', '/b#x', '/b#y'];

    expect(await checkExternal({ '/a': page, '/b': page }, paths)).toEqual({
      found: ['/b#y: The page has no such ID'],
      requests: ['GET /b', 'HEAD /a'],
    });
  });

  test('tries a refused HEAD as GET', async () => {
    const routes = {
      '/405': inTurn(reply(405), reply(200)),
      '/404': inTurn(reply(404), reply(200)),
      '/reset': inTurn((request) => request.destroy(), reply(200)),
    };
    const paths = [...Object.keys(routes), '/gone'].sort();

    expect(await checkExternal(routes, paths)).toEqual({
      found: ['/gone: The server answered 404 Not Found'],
      requests: ['GET', 'HEAD'].flatMap((method) => paths.map((path) => `${method} ${path}`)),
    });
  });

  test('tries a stalled HEAD as GET, and looks for the fragment of a redirect', async () => {
    const routes = {
      '/slow': inTurn(() => {}, reply(200)),
      '/old': redirect('/new#x'),
      '/new': '',
    };
    const { found } = await checkExternal(routes, ['/slow', '/old'], '--timeout=3');

    expect(found).toEqual([expect.stringMatching(/^\/old: .*\/new#x: The page has no such ID$/)]);
  });

  test('reaches a host by its name', async () => {
    const other = await serve({ '/a': '' });
    const page = linking(`${other.origin.replace('127.0.0.1', 'localhost')}/a`);
    const { code } = await crawl({ '/': page }, '--external');

    expect([code, other.requests]).toEqual([0, ['HEAD /a']]);
  });

  test('leaves out what is ignored', async () => {
    const { requests } = await checkExternal({ '/a': '' }, ['/a', '/skip'], '--ignore=skip');

    expect(requests).toEqual(['HEAD /a']);
  });

  test('is needed for a folder to make any request', async () => {
    const other = await serve({});
    const args = ['check', saveSite({ 'a.html': linking(`${other.origin}/x`) })];
    args.push(`--base=${other.origin}/docs/`);

    expect([(await run(args)).code, other.requests]).toEqual([0, []]);
    expect((await run([...args, '--external'])).rows).toMatchObject([{ status: 404 }]);
  });
});

describe('a private address', () => {
  test('is not requested for a folder, however it is spelled', async () => {
    const other = await serve({});
    const hosts = ['127.0.0.1', 'localhost', '2130706433', '0x7f.1', '[::ffff:127.0.0.1]'];
    const page = linking(...hosts.map((host) => other.origin.replace('127.0.0.1', host)));
    const { code, err } = await run(['check', saveSite({ 'a.html': page }), '--external']);

    expect([code, other.requests]).toEqual([0, []]);
    expect(err).toContain('5 on private addresses');
  });

  test.each(['127.0.0.1', 'localhost'])('is not reached by a redirect to %s', async (host) => {
    const inner = await serve({ '/': '' });
    const outer = await serve({ '/': redirect(inner.origin.replace('127.0.0.1', host)) });
    // Both servers are on loopback, so the first counts as public until it has been asked.
    const isBarred = (address) => outer.requests.length > 0 && isPrivate(address);
    const web = new Web({ timeoutSeconds: 30, isBarred }, { refuse() {} });
    await web.visit(`${outer.origin}/`, () => 'HEAD');

    expect(web.verdictOf(`${outer.origin}/`)).toBe('private');
    expect([outer.requests, inner.requests]).toEqual([['HEAD /'], []]);
  });

  test('is any that is not on the open Internet', () => {
    const inner = ['10.0.0.1', '172.31.0.1', '192.168.0.1', '169.254.0.1', '100.64.0.1', '0.0.0.0'];
    const innerV6 = ['::', '::1', 'fd00::1', 'fe80::1', '::ffff:10.0.0.1', '64:ff9b::a00:1'];

    expect([...inner, ...innerV6].filter((address) => !isPrivate(address))).toEqual([]);
    expect(['172.32.0.1', '2a00::1', '::ffff:172.32.0.1'].filter(isPrivate)).toEqual([]);
  });
});
