import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdirSync, openSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { afterAll, describe, expect, test } from 'vitest';
import { folder, MAIN, ON_A_TERMINAL, run, save } from '../support/command.js';
import { LARGE } from '../support/heap-cap.js';
import { serveSite } from '../support/site.js';

const PAGE = '<p>\n  <a href="café.html">Café</a> <img src=i.png>\n';
const LINK = { line: 2, column: 3, href: 'café.html', text: 'Café' };

test('prints JSON Lines when piped, with source, line and column', async () => {
  const name = save('page.html', PAGE);
  expect((await run(['links', name])).rows).toEqual([
    { source: name, ...LINK, label: 'Café', rel: '', start: 6 },
  ]);
  expect((await run(['urls', '-'], PAGE)).rows).toMatchObject([
    { source: '-', tag: 'a' },
    { value: 'i.png', column: 41 },
  ]);
  expect((await run(['tokens'], PAGE)).rows[2]).toMatchObject({
    type: 'startTag',
    name: 'a',
    line: 2,
    column: 3,
  });
});

test('urls takes further attributes, and gives the line of the URL itself', async () => {
  const page = '<style>\n\n  url(a)</style><img\ndata-src=b data-x=c>';
  const { rows } = await run(
    ['urls', '--url-attribute', 'data-src', '--url-attribute=data-x'],
    page,
  );
  expect(rows).toMatchObject([
    { value: 'a', line: 3, column: 7 },
    { value: 'b', line: 4, column: 10 },
    { value: 'c', line: 4, column: 19 },
  ]);
  expect((await run(['urls', '--url-attribute', 'a b'])).code).toBe(2);
});

test('prints a table on a terminal, and bare URLs on request', async () => {
  expect((await run(['urls', '-'], PAGE, ON_A_TERMINAL)).out).toBe(
    '-\n  2:12  a href   café.html\n  2:41  img src  i.png\n',
  );
  expect((await run(['urls', '--format=plain', '--base=https://a.test/d/'], PAGE)).out).toBe(
    'https://a.test/d/caf%C3%A9.html\nhttps://a.test/d/i.png\n',
  );
});

test('counts lines across many windows', async () => {
  const { rows } = await run(['tokens', save('long.html', `${'<br>é\r\n'.repeat(50_000)}<hr>`)]);
  expect(rows.filter((row, index) => row.line !== 1 + (index >> 1))).toEqual([]);
  expect(rows.at(-1)).toMatchObject({ name: 'hr', line: 50_001, column: 1 });
});

test("reads a folder's HTML files, each under its own address", async () => {
  save('site/b/c #1.HTM', '<a href="">');
  save('site/a.html', '<a href=x>');
  save('site/notes.txt', '<a href=no>');
  symlinkSync('..', join(folder, 'site/b/loop'));
  expect((await run(['links', 'site', '--base', 'https://a.test/root'])).rows).toMatchObject([
    { source: join('site', 'a.html'), url: 'https://a.test/root/x' },
    { source: join('site', 'b', 'c #1.HTM'), url: 'https://a.test/root/b/c%20%231.HTM' },
  ]);
});

describe('a page as people save it', () => {
  test.each([
    ['with a byte-order mark', `\uFEFF${PAGE}`],
    ['as UTF-16', Buffer.from(`\uFEFF${PAGE}`, 'utf16le')],
    ['with CR LF', PAGE.replaceAll('\n', '\r\n')],
    ['with capitals', PAGE.replace('a href', 'A HREF')],
    ['in a declared code page', Buffer.from(`<meta charset=windows-1252>${PAGE}`, 'latin1')],
  ])('%s gives the usual result', async (_, content) => {
    expect(await run(['links', '-'], content)).toMatchObject({ code: 0, err: '', rows: [LINK] });
  });

  test.each([
    ['gzip data', gzipSync(PAGE)],
    ['an MHTML archive', 'From: <Saved by Blink>\r\n\r\n<a href=3D"x">'],
    ['a PDF file', '%PDF-1.7\n<a href=x>'],
  ])('as %s is refused by that name, unless its type is given', async (format, content) => {
    const name = save('saved.html', content);
    const { code, out, err } = await run(['links', name, '-'], content);
    expect([code, out]).toEqual([1, '']);
    expect(err.split(`It is ${format}, not HTML`)).toHaveLength(3);
    expect((await run(['links', name, '--content-type=text/html'])).code).toBe(0);
  });

  test('may be named by the file: address that a browser shows, as may its folder', async () => {
    const page = pathToFileURL(join(folder, save('my é/page.html', PAGE)));
    expect((await run(['links', page.href])).rows).toMatchObject([LINK]);
    expect((await run(['text', new URL('.', page).href])).rows).toMatchObject([
      { text: expect.stringContaining('Café') },
    ]);
  });

  test('in an undeclared code page gives a message that names the cause and the cure', async () => {
    const name = save('ansi.html', Buffer.from(PAGE, 'latin1'));
    expect((await run(['links', name])).err).toMatch(
      /^taglex: ansi.html: .*not valid utf-8.*--encoding/,
    );
    expect(await run(['links', name, '--encoding', 'windows-1252'])).toMatchObject({
      err: '',
      rows: [LINK],
    });
  });
});

test('reports a bad input, goes on, and says so in the exit code', async () => {
  mkdirSync(join(folder, 'empty'));
  const big = save('big.html', `<!--${'x'.repeat(100)}-->`);
  const { code, err, rows } = await run(
    ['links', 'missing.html', 'empty', big, '-', '--max-token-size=50'],
    PAGE,
  );
  expect([code, rows.length]).toEqual([1, 1]);
  expect(err).toMatch(
    /missing.html: no such file.*\n.*empty: .*no HTML files\n.*big.html: .*--max-token-size/,
  );
});

test.each([
  [[], 'one of check, links, '],
  [['links', '--format=xml'], '--format to be one of'],
  [['links', '--base=a.test'], '--base "a.test" is not an absolute URL'],
  [['links', '--encoding=utf-9'], 'Unknown encoding "utf-9"'],
  [['links', '--timeout=soon'], '--timeout to be a positive number'],
  [['links', '--max-items=0'], '--max-items to be a positive number'],
  [['links', '-', '-'], 'standard input only once'],
  [['links', '--bass'], "Unknown option '--bass'"],
])('refuses the command line %j', async (args, message) => {
  expect(await run(args)).toMatchObject({
    code: 2,
    out: '',
    err: expect.stringContaining(message),
  });
});

test('has --help and --version', async () => {
  const { version } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url)));
  expect(await run(['--help'])).toMatchObject({
    code: 0,
    out: expect.stringContaining('Usage: taglex'),
  });
  expect((await run(['--version'])).out).toBe(`${version}\n`);
});

test.each(['jsonl', 'table', 'plain'])(
  'lets no control character through as %s',
  async (format) => {
    const controls = '\x1b[2J\x07\x7f\x9b\u202e';
    const name = save(
      `${controls}.html`,
      `<a href="${controls}" title="${controls}"></a><!--${controls}-->`,
    );
    for (const command of ['links', 'urls', 'tokens']) {
      const { out, err } = await run([command, name, `${name}x`, '--format', format]);
      expect(out).toContain('\\u001b[2J\\u0007\\u007f\\u009b\\u202e');
      expect((out + err).replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
    }
  },
);

test('exits quietly when its reader has had enough', async () => {
  const child = spawn(
    process.execPath,
    [MAIN, 'tokens', save('many.html', '<br>'.repeat(500_000))],
    { cwd: folder },
  );
  const errors = child.stderr.toArray();
  await once(child.stdout, 'data');
  child.stdout.destroy();
  expect([(await once(child, 'close'))[0], await errors]).toEqual([0, []]);
});

describe('addresses', async () => {
  const site = await serveSite({
    '/old': (_, response) => response.writeHead(302, { location: '/new/page' }).end(),
    '/new/page': (_, response) =>
      response
        .writeHead(200, { 'content-type': 'text/html; charset=latin1' })
        .end(Buffer.from(PAGE, 'latin1')),
    '/image': (_, response) => response.writeHead(200, { 'content-type': 'image/png' }).end('x'),
    '/stalls': (_, response) => response.writeHead(200).write('<p>'),
  });
  afterAll(site.close);

  test('are followed through redirects, and resolved against the last', async () => {
    expect((await run(['links', `${site.origin}/old`])).rows).toMatchObject([
      { ...LINK, url: `${site.origin}/new/caf%C3%A9.html` },
    ]);
  });

  test.each([
    ['/gone', 'The server answered 404 Not Found'],
    ['/image', 'The reply is image/png, not HTML'],
  ])('fail clearly: %s', async (path, message) => {
    expect(await run(['links', site.origin + path])).toMatchObject({
      code: 1,
      err: `taglex: ${site.origin}${path}: ${message}\n`,
    });
  });

  test('time out, with progress on a terminal meanwhile', async () => {
    const { code, err } = await run(
      ['links', `${site.origin}/stalls`, '--timeout=2'],
      '',
      ON_A_TERMINAL,
    );
    expect(code).toBe(1);
    expect(err).toMatch(/Reading 1 of 1.*Timed out after 2 s/s);
  });
});

test('goes on when nobody reads its warnings', async () => {
  const names = Array(300).fill(save('warns.html', Buffer.from('<a href=\xe9>', 'latin1')));
  const child = spawn(process.execPath, [MAIN, 'links', ...names], { cwd: folder });
  child.stderr.destroy();
  const [output, [code]] = await Promise.all([child.stdout.toArray(), once(child, 'close')]);
  expect(output.join('').match(/\n/g)).toHaveLength(300);
  expect(code).toBe(0);
});

test('says so when standard input is a folder', () => {
  const stdio = [openSync(folder), 'pipe', 'pipe'];
  const { status, stderr } = spawnSync(process.execPath, [MAIN, 'links', '-'], { stdio });
  closeSync(stdio[0]);
  expect([status, String(stderr)]).toEqual([1, 'taglex: -: Standard input is a folder\n']);
});

test('reads a .xhtml file, or a page with that --content-type, by the rules of XML', async () => {
  const page = '<meta charset="koi8-r"/><a href="é"></a>';
  const hrefs = async (args) => (await run(['links', ...args], page)).rows.map(({ href }) => href);
  expect(await hrefs([save('page.xhtml', page), '-'])).toEqual(['é', 'ц╘']);
  expect(await hrefs(['-', '--content-type=application/xhtml+xml'])).toEqual(['é']);
});

test('prints the tokens of standard input while it is still open', async () => {
  const child = spawn(process.execPath, [MAIN, 'tokens', '-', '--format=plain']);
  child.stdin.write('<p>');
  expect(String(await once(child.stdout, 'data'))).toBe('<p>\n');
  child.stdin.end();
  await once(child, 'close');
});

test('escapes every character that reorders text', async () => {
  const all = String.fromCharCode(...Array(0x3000).keys());
  const { out } = await run(['tokens', '--format=plain'], `<plaintext>${all}`);
  expect(out).toContain('\u2065\\u2066');
  expect(out.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/u);
});

describe.skipIf(process.platform !== 'linux')('an odd folder', () => {
  const sources = ({ rows }) => rows.map(({ source }) => source);

  test('has a pipe, which is reported and not opened', async () => {
    save('piped/b.html', PAGE);
    spawnSync('mkfifo', [join(folder, 'piped/a.html')]);
    expect(await run(['links', 'piped'])).toMatchObject({
      code: 1,
      err: 'taglex: piped/a.html: It is not a regular file\n',
      rows: [LINK],
    });
  });

  test('has many links to one folder, which is read once under its own name', async () => {
    save('maze/z16/page.html', PAGE);
    save('outside/page.html', PAGE);
    for (let level = 0; level < 16; level++) {
      mkdirSync(join(folder, `maze/z${level}`));
      for (const name of 'ab')
        symlinkSync(`../z${level + 1}`, join(folder, `maze/z${level}`, name));
    }
    symlinkSync('../outside', join(folder, 'maze/out'));
    expect(sources(await run(['links', 'maze']))).toEqual([
      'maze/z16/page.html',
      'maze/out/page.html',
    ]);
  });

  test('has names that are not UTF-8', async () => {
    const pathOf = (name) => Buffer.concat([Buffer.from(folder), Buffer.from(name, 'latin1')]);
    mkdirSync(pathOf('/old/\xe0'), { recursive: true });
    writeFileSync(pathOf('/old/\xe0/caf\xe9.html'), '<a href="">');
    expect((await run(['links', 'old', '--base=https://a.test'])).rows).toMatchObject([
      { url: 'https://a.test/%E0/caf%E9.html' },
    ]);
    const name = 'old/\uFFFD/caf\uFFFD.html';
    expect(sources(await run(['links', name]))).toEqual([name]);
    writeFileSync(pathOf('/old/\xe0/caf\xe8.html'), '');
    expect((await run(['links', name])).err).toContain('fits several files');
  });
});

describe('a hostile page', () => {
  const SMALL_HEAP = ['--max-old-space-size=100'];

  test('of 29 million lines is read in a small heap, as is the next input', LARGE, async () => {
    const page = Buffer.concat([Buffer.alloc(30e6, `${'\n'.repeat(96)}<br>`), Buffer.from(PAGE)]);
    const { rows } = await run(['links', '-', save('next.html', PAGE)], page, SMALL_HEAP);
    expect(rows).toMatchObject([{ ...LINK, line: 28_800_002 }, LINK]);
  });

  test.each(['plain', 'table', 'jsonl'])(
    'of control codes is printed as %s',
    LARGE,
    async (format) => {
      const page = `<a href="${'\x01\x7f'.repeat(4e6)}">`;
      const { code, out } = await run(['links', '-', '--format', format], page, SMALL_HEAP);
      expect([code, out.includes('\\u0001\\u007f'.repeat(4e6))]).toEqual([0, true]);
    },
  );

  test('with one long value gives the JSON that a short one would', async () => {
    const value = '😀"\n'.repeat(400_000);
    const { rows } = await run(['tokens'], `<p a b='${value}'>`);
    const attrs = [
      { name: 'a', value: '' },
      { name: 'b', value },
    ];
    const token = { type: 'startTag', name: 'p', attrs, start: 0, end: value.length + 10 };
    expect(rows).toEqual([{ source: '-', line: 1, column: 1, ...token }]);
  });

  test('cannot have a long rel printed for each of its many URLs', async () => {
    const page = `<a rel=${'r'.repeat(20_000)} ping="${'a '.repeat(10_000)}">`;
    expect(await run(['urls'], page)).toMatchObject({
      code: 1,
      out: '',
      err: expect.stringContaining('repeats of a long rel'),
    });
  });
});

describe('select', () => {
  test('gives HTML that the other commands can read', async () => {
    const page = '<nav>n</nav><main>\n<pre>a\n\tb</pre>\n</main>';
    const { out } = await run(['select', 'main', '--html', '--format=plain'], page);
    expect((await run(['markdown'], out)).out).toBe('```\na\n\tb\n```\n');
  });

  test('keeps lines and blocks apart', async () => {
    const { rows } = await run(['select', 'div'], '<div>a<br>b<p>c</p>d<b>e</b> <p>f</div>');
    expect(rows[0].text).toBe('a\nb\nc\nde f');
  });

  test('resolves the attributes that hold URLs, and prints several', async () => {
    const page = '<base href=d/><a href=x title="t\tu">a</a><a>b</a><img srcset="i 2x" data-src=j>';
    const select = (...args) => run(['select', 'a, img', '--base=https://a.test/', ...args], page);
    expect((await select('--attribute=href')).rows).toMatchObject([
      { value: 'x', url: 'https://a.test/d/x' },
    ]);
    const names = ['href', 'title', 'srcset', 'data-src'].map((name) => `--attribute=${name}`);
    expect((await select(...names, '--url-attribute=data-src', '--format=plain')).out).toBe(
      'https://a.test/d/x\tt\\tu\t\t\n\t\thttps://a.test/d/i 2x\thttps://a.test/d/j\n',
    );
  });

  const LIST = '<ul>\n<li id=a>one\n  &amp; <b>two</b><li>three</ul>';
  const plain = async (...args) => (await run(['select', '--format=plain', ...args], LIST)).out;

  test('prints the text, an attribute or the HTML of each match', async () => {
    expect((await run(['select', 'li + li'], LIST)).rows).toEqual([
      { source: '-', line: 3, column: 19, tag: 'li', text: 'three', start: 36, end: 45 },
    ]);
    expect(await plain('li')).toBe('one & two\nthree\n');
    expect(await plain('li', '--attribute', 'id')).toBe('a\n');
    expect(await plain('b', '--html')).toBe('<b>two</b>\n');
    expect(await plain('#a', '--html')).toBe('<li id="a">one\n  &amp; <b>two</b></li>\n');
  });

  test('selects by text', async () => {
    expect(await plain('li:contains(& two) + li')).toBe('three\n');
  });

  test('locates a match that the tree moved before an earlier one', async () => {
    const page = `<table>\n<td>${'x'.repeat(2e6)}</td>\n<p>${'y'.repeat(2e6)}</table>`;
    expect((await run(['select', 'p, td'], page)).rows).toMatchObject([
      { tag: 'p', line: 3 },
      { tag: 'td', line: 2 },
    ]);
  });

  test.each([
    [['select'], 'Expected a selector'],
    [['select', 'a:hover'], '":hover" is not supported'],
    [['select', 'a', '--html', '--attribute=id'], 'not both'],
    [['links', '--html'], 'only with select'],
  ])('%j is a wrong command line', async (args, message) => {
    expect(await run(args)).toMatchObject({ code: 2, err: expect.stringContaining(message) });
  });
});

describe('content', () => {
  const html = '<title>T\x9b</title><h1>a\x1b</h1><a href=b>c</a>';

  test('one page is printed as the document itself', async () => {
    expect((await run(['text'], html)).out).toBe('a\\u001b\nc\n');
    expect((await run(['markdown', '--base', 'https://a.test/'], html)).out).toBe(
      '# a\\u001b\n\n[c](https://a.test/b)\n',
    );
  });

  test('flags choose the part of a page', async () => {
    const story = 'A story of some length. '.repeat(9).trim();
    const html = `<nav><a href=u>Home</a><img src=i></nav><div><div>${story}</div></div>`;
    const out = async (...args) => (await run(args, html)).out;
    expect(await out('text', '--main')).toBe(`${story}\n`);
    expect(await out('text', '--select', 'a, div')).toBe(`Home\n\n${story}\n`);
    expect(await out('markdown', '--exclude', 'div', '--no-links')).toBe('Home![](i)\n');
    expect(await out('markdown', '--select', 'nav', '--no-images')).toBe('[Home](u)\n');
    expect(await run(['text', '--select', 'h1'], html)).toMatchObject({ code: 1, out: '' });
    expect(await run(['text', '--exclude', 'a['], html)).toMatchObject({ code: 2, out: '' });
    expect(await run(['text', '--no-links'], html)).toMatchObject({ code: 2, out: '' });
  });

  test.each([[['text']], [['markdown']], [['select', 'p', '--format=plain']]])(
    '%j keeps direction marks in a pipe, and is harmless on a terminal',
    async (args) => {
      const hebrew = 'שלום\u200f \u2066a\u2069';
      expect((await run(args, `<p>${hebrew}`)).out).toBe(`${hebrew}\n`);
      expect((await run(args, '<p>a\x1b\x9b\u202eb', ON_A_TERMINAL)).out).toBe(
        'a\\u001b\\u009b\\u202eb\n',
      );
    },
  );

  test('metadata has its control characters as the escapes of JSON', () => {
    const { stdout } = spawnSync(process.execPath, [MAIN, 'metadata'], {
      input: html,
      encoding: 'utf8',
    });
    expect(stdout).not.toContain('\x9b');
    expect(JSON.parse(stdout).title).toBe('T\x9b');
  });

  test('several pages are a line each', async () => {
    const names = [save('content/1.html', html), save('content/2.html', 'd')];
    expect((await run(['text', 'content'])).rows).toEqual([
      { source: names[0], text: 'a\x1b\nc' },
      { source: names[1], text: 'd' },
    ]);
    expect((await run(['metadata', ...names])).rows.map(({ title }) => title)).toEqual([
      'T\x9b',
      '',
    ]);
  });
});

test('deep JSON-LD is printed without indentation', async () => {
  const page = `<script type=application/ld+json>${'['.repeat(500)}${'1,'.repeat(20_000)}1${']'.repeat(500)}</script>`;
  const { out } = await run(['metadata'], page);
  expect(JSON.parse(out).jsonLd.flat(501)).toHaveLength(20_001);
  expect(out.length).toBeLessThan(2 * page.length);
});
