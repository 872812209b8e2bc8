import { EventEmitter, once } from 'node:events';
import { createInterface } from 'node:readline';
import { expect, test } from 'vitest';
import { serveSite } from '../support/site.js';
import { outputOf, redirectTo, serve, start, startExample, temporaryFolder } from './support.js';

/** More than queue-crawl.ts reads in one batch. */
const PAGE_COUNT = 150;

async function freePort() {
  const site = await serveSite({});
  site.close();
  return new URL(site.origin).port;
}

async function startRedis() {
  const port = await freePort();
  const args = ['--bind', '127.0.0.1', '--port', port, '--save', '', '--dir', temporaryFolder()];
  const { stdout } = await start('redis-server', args);
  for await (const line of createInterface(stdout)) {
    if (line.includes('Ready to accept connections')) return `redis://127.0.0.1:${port}`;
  }
  throw new Error('redis-server ended before it was ready');
}

/** Each page links to two more, and back to the first. */
function treeOfPages() {
  const pageOf = (number) =>
    [0, 2 * number + 1, 2 * number + 2]
      .filter((target) => target < PAGE_COUNT)
      .map((target) => `<a href="/${target}#from-${number}">Page</a>`)
      .join('');
  return Object.fromEntries(Array.from({ length: PAGE_COUNT }, (_, n) => [`/${n}`, pageOf(n)]));
}

test('every page gets exactly one result, though a worker is killed in the middle of one', async () => {
  const events = new EventEmitter();
  let slowRequests = 0;
  const routes = {
    ...treeOfPages(),
    '/': ['0', 'slow', 'moved', 'gone', 'broken'].map((href) => `<a href=${href}></a>`).join(''),
    '/slow': (_, response) => {
      response.writeHead(200, { 'content-type': 'text/html' }).write('<a href=/0>Early</a>');
      if (++slowRequests === 1) events.emit('stuck');
      else response.end('<a href=/behind-slow>Late</a>');
    },
    '/behind-slow': '',
    '/moved': redirectTo('/1'),
    '/gone': undefined,
    '/broken': (_, response) => response.writeHead(500).end(),
  };
  const origin = await serve(routes);
  const env = { REDIS_URL: await startRedis() };

  const stuck = once(events, 'stuck');
  const doomed = await startExample('queue-worker.ts', [], env);
  const output = outputOf(await startExample('queue-crawl.ts', [origin], env));
  await Promise.race([stuck, output]);
  await startExample('queue-worker.ts', [], env);
  await startExample('queue-worker.ts', [], env);
  await doomed.kill();

  const lines = (await output).replaceAll(origin, '').trim().split('\n');
  const results = lines.map((line) => JSON.parse(line));
  expect(results.map(({ url }) => url).sort()).toEqual(Object.keys(routes).sort());
  expect(slowRequests).toBe(2);
  expect(results.find(({ url }) => url === '/slow').links).toEqual([
    { url: '/0', text: 'Early' },
    { url: '/behind-slow', text: 'Late' },
  ]);
  const others = results.filter(({ status }) => status !== 200);
  expect(others.sort((a, b) => a.url.localeCompare(b.url))).toEqual([
    { url: '/broken', error: 'Status 500' },
    { url: '/gone', status: 404, links: [] },
    { url: '/moved', status: 302, links: [{ url: '/1', text: '' }] },
  ]);
});
