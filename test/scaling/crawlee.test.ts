import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bytesAs, outputOf, redirectTo, serve, startExample, temporaryFolder } from './support.js';

const JAPANESE = '<meta charset=shift_jis><a href=/>\x93\xfa\x96\x7b</a>';

test('the Crawlee example stores each page of a site, decoded as a browser decodes it', async () => {
  const requestsElsewhere = [];
  const elsewhere = await serve({
    '/linked': (request, response) => response.end(String(requestsElsewhere.push(request.url))),
    '/target': '<a href=/linked>Another site</a>',
  });
  const routes = {
    '/header-and-meta': bytesAs('text/html; charset=shift_jis', JAPANESE),
    '/meta': bytesAs('text/html', JAPANESE),
    '/header': bytesAs('text/html; charset=koi8-r', '<meta charset=gbk><a href=/>\xcd\xc9\xd2</a>'),
    '/latin1': bytesAs('text/html; charset=latin1', '<a href=/>\x80 caf\xe9</a>'),
    '/moved': redirectTo('/folder/'),
    '/away': redirectTo(`${elsewhere}/target`),
    '/data': bytesAs('application/json', '"<a href=/never>"'),
  };
  const hrefs = [...Object.keys(routes), '/meta#again', '/gone', `${elsewhere}/linked`];
  const origin = await serve({
    ...routes,
    '/': hrefs.map((href) => `<a href="${href}">Link</a>`).join(''),
    '/folder/': '<title>Folder</title><h1><a href=leaf>Relative</a></h1>',
    '/folder/leaf': '<script>"<a href=/never>"</script>',
  });
  const storage = temporaryFolder();

  await outputOf(
    await startExample('crawlee.ts', [`${origin}/`], { CRAWLEE_STORAGE_DIR: storage }),
  );

  const dataset = join(storage, 'datasets/default');
  const pages = readdirSync(dataset).map((name) =>
    JSON.parse(readFileSync(join(dataset, name), 'utf8')),
  );
  expect(pages.find(({ url }) => url === `${origin}/folder/`)).toMatchObject({
    title: 'Folder',
    markdown: `# [Relative](${origin}/folder/leaf)`,
  });
  const stored = pages.map(({ url, links }) => [
    url.replace(origin, ''),
    links.map(({ text }) => text),
  ]);
  expect(stored.sort()).toEqual(
    [
      ['/', hrefs.map(() => 'Link')],
      ['/header-and-meta', ['日本']],
      ['/meta', ['日本']],
      ['/header', ['мир']],
      ['/latin1', ['€ café']],
      ['/folder/', ['Relative']],
      ['/folder/leaf', []],
    ].sort(),
  );
  expect(requestsElsewhere).toEqual([]);
});
