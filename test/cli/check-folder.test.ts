import { spawnSync } from 'node:child_process';
import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import {
  folder,
  linking,
  ON_A_TERMINAL,
  problemsOf,
  run,
  save,
  saveSite,
} from '../support/command.js';
import { LARGE } from '../support/heap-cap.js';

const check = (files, ...flags) => run(['check', saveSite(files), ...flags]);
const problems = async (files, ...flags) => problemsOf(await check(files, ...flags));

test('a finding says where the URL is written, and the exit code is 1', async () => {
  const site = saveSite({ 'a/page.html': '<p>\r\n😀 <a href="../x.html?a&amp;b#c">' });
  const { code, rows, err } = await run(['check', site, '--base', 'https://a.test/']);

  expect(rows).toEqual([
    {
      source: join(site, 'a/page.html'),
      line: 2,
      column: 13,
      value: '../x.html?a&b#c',
      url: 'https://a.test/x.html?a&b#c',
      problem: 'missing-file',
      message: 'No such file',
    },
  ]);
  expect([code, err]).toEqual([1, 'Checked 1 link in 1 file: 1 broken.\n']);
});

test('a sound site gives 0, and the summary counts what was not checked', async () => {
  const page = linking('', 'index.html', 'https://b.test/', '//b.test/', 'mailto:a@b', 'data:,');

  expect(await check({ 'index.html': page })).toMatchObject({
    code: 0,
    out: '',
    err:
      'Checked 2 links in 1 file: none broken.\n' +
      'Not checked: 2 outside the site (see --external), 2 not http(s).\n',
  });
});

describe('a link', () => {
  test('is any URL of a page or of a style sheet', async () => {
    const found = await problems({
      'index.html':
        '<img srcset="a 1x, b 2x" style="mask:url(c)"><style>@import "d";</style>' +
        '<iframe srcdoc="<img src=e>"></iframe><meta http-equiv=refresh content="0;url=f">',
      'css/s.css': '/* url(no) */ a { background: url(../i.png), url(i.png) }',
      'i.png': '',
    });

    expect(found).toEqual(['i.png', ...'abcdef'].map((value) => `${value}: missing-file`));
  });

  test('is not a hint at a host, nor anything that a browser does not take as a URL', async () => {
    const page =
      '<link rel=preconnect href=/a><link rel="DNS-prefetch preconnect" href=/b>' +
      '<link rel="preconnect stylesheet" href=/real><!-- <a href=c> --><template><a href=d></template>' +
      '<script>"<a href=e>"</script><textarea><a href=f></textarea><code>/g.html</code>';

    expect(await problems({ 'index.html': page })).toEqual(['/real: missing-file']);
  });

  test('may be in an attribute that the user names', async () => {
    const files = { 'index.html': '<img data-src=x>' };

    expect(await problems(files)).toEqual([]);
    expect(await problems(files, '--url-attribute=data-src')).toEqual(['x: missing-file']);
  });

  test('is resolved against the base, except for an image that comes before it', async () => {
    const page = '<img src=i.png><a href=i.png></a><base href=/b/><img src=i.png><a href=#top>';
    const { rows } = await check({ 'index.html': page, 'b/i.png': '' });

    expect(rows.map(({ url, column }) => [url, column])).toEqual([
      ['/i.png', 10],
      ['/b/#top', 72],
    ]);
  });

  test('is not the action of a form that posts', async () => {
    const page =
      '<form action=a method=POST></form><form action=a></form><form method=post action=b>';
    const { rows, err } = await check({ 'index.html': page });

    expect(rows).toMatchObject([{ value: 'a', column: 48 }]);
    expect(err).toContain('2 that a form posts to');
  });

  test('is matched by its path, whatever the origin is', async () => {
    const files = { 'index.html': linking('api/a', 'b') };

    expect(await problems(files, '--base=https://a.test', '--ignore=^/api/')).toEqual([
      'b: missing-file',
    ]);
  });

  test('in a style sheet is found though the pages are given a type', async () => {
    const files = { 'index.html': '', 's.css': 'a{b:url(x)}' };

    expect(await problems(files, '--content-type=text/html')).toEqual(['x: missing-file']);
  });

  test('that does not parse is invalid', async () => {
    const { rows } = await check({ 'index.html': linking('http://', 'https://a b/') });

    expect(rows).toMatchObject(Array(2).fill({ url: null, problem: 'invalid-url' }));
  });

  test.each([
    ['old', ['/new/a.pdf', 'b.pdf?x']],
    ['*.pdf$', ['b.pdf?x']],
    ['^/new/', ['/old/a.pdf', 'b.pdf?x']],
    ['^/b.pdf', ['/old/a.pdf', '/new/a.pdf']],
    ['/*/a.', ['b.pdf?x']],
    ['^a.pdf$', ['/old/a.pdf', '/new/a.pdf', 'b.pdf?x']],
    ['.pd.', ['/old/a.pdf', '/new/a.pdf', 'b.pdf?x']],
  ])('is skipped if it matches --ignore %s', async (pattern, left) => {
    const page = linking('/old/a.pdf', '/new/a.pdf', 'b.pdf?x');
    const { rows } = await check({ 'index.html': page }, '--ignore', pattern, '--ignore=zz');

    expect(rows.map(({ value }) => value)).toEqual(left);
  });
});

describe('a path', () => {
  test('is percent-decoded once, without its query', async () => {
    const fine = ['a b.png', 'a%20b.png?v=1', 'é.png', '%C3%A9.png', '100%.png', 'x%2520y.png'];
    const found = await problems({
      'index.html': linking(...fine, 'a%2520b.png', 'x%20y.png', 'a+b.png', '%E9.png'),
      'a b.png': '',
      'é.png': '',
      '100%.png': '',
      'x%20y.png': '',
    });

    expect(found.map((each) => each.split(':')[0])).toEqual([
      'a%2520b.png',
      'x%20y.png',
      'a+b.png',
      '%E9.png',
    ]);
  });

  test('of a page may hold what a URL cannot', async () => {
    const files = { 'c# ?/100%.html': linking('', 'i.png', '#x'), 'c# ?/i.png': '' };

    expect(await problems(files)).toEqual(['#x: missing-fragment']);
  });

  test('may name a folder that has an index', async () => {
    const { rows } = await check({
      'index.html': linking('/', 'a', 'a/', 'a#x', 'a/#y', 'b', 'b/', 'b/i.png/'),
      'a/index.html': '<p id=x>',
      'b/i.png': '',
    });

    expect(rows.map(({ value, message }) => `${value}: ${message}`)).toEqual([
      'a/#y: The page has no such ID',
      'b: The folder has no index.html',
      'b/: The folder has no index.html',
      'b/i.png/: No such file',
    ]);
  });

  test('may leave out .html only with --clean-urls, and the message says so', async () => {
    const files = { 'index.html': linking('a#x', 'a#y'), 'a.html': '<p id=x>', 'a/i.png': '' };
    const { rows } = await check(files);

    expect(rows).toHaveLength(2);
    expect(rows[0].message).toBe(
      'No such file. Did you mean /a.html? If the host adds .html, use --clean-urls.',
    );
    expect(await problems(files, '--clean-urls')).toEqual(['a#y: missing-fragment']);
  });

  test.each([
    ['img/logo.png', '/Img/Logo.PNG'],
    ['page.htm', '/page.html'],
    ['guide.html', '/guide/'],
    ['PAGE/', '/page.html'],
    ['e\u0301.png', '/%C3%A9.png'],
    ['pages.html', undefined],
  ])('%s is missing, and the near match is %s', async (value, suggestion) => {
    const others = { 'Img/Logo.PNG': '', 'page.html': '', 'guide/index.html': '', 'é.png': '' };
    const { rows } = await check({ 'index.html': linking(value), ...others });

    expect(rows.map((row) => [row.problem, row.suggestion])).toEqual([
      ['missing-file', suggestion],
    ]);
  });

  test('never leads out of the folder', async () => {
    const secret = join(folder, save('secret.html', '<p id=x>'));
    const values = ['../secret.html', '..%2Fsecret.html', '%2e%2e/secret.html', secret];

    expect(await problems({ 'index.html': linking(...values) })).toEqual(
      values.map((value) => `${value}: missing-file`),
    );
  });

  test.each(['https://a.test/docs', 'https://a.test/docs/', '/docs/'])(
    'is inside the site at --base %s, or else external',
    async (base) => {
      const page = linking('/docs', '/docs/a.html', '/docs/b.html', '/docs2/c.html', '../d.html');
      const result = await check({ 'index.html': page, 'a.html': '' }, '--base', base);

      expect(problemsOf(result)).toEqual(['/docs/b.html: missing-file']);
      expect(result.err).toContain('2 whose path lacks the --base');
    },
  );

  test("is looked up for the site's own full address", async () => {
    const files = { 'index.html': linking('https://A.test:443/x', 'https://a.test.org/x') };

    expect(await problems(files, '--base=https://a.test')).toEqual([
      'https://A.test:443/x: missing-file',
    ]);
  });
});

describe('a fragment', () => {
  const TARGETS =
    '<p id=id><a name=name></a><p id="é"><p id="a%20b"><p id="a&amp;b"><p id=Case>' +
    '<svg><g id=svg /><a name=svg-a /></svg><input name=input><!-- <p id=comment> -->' +
    '<template><p id=template></template><script>"<p id=script>"</script>' +
    '<div><template shadowrootmode=open><p id=shadow></template></div><p id=first id=second>' +
    '<iframe srcdoc="<p id=framed>"></iframe><td id=ignored><body id=body>';
  const FOUND = ['id', 'name', 'é', '%C3%A9', 'a%20b', 'a%26b', 'svg', 'first', 'body'];
  const NEEDS_NONE = ['', 'top', 'TOP', ':~:text=a', 'id:~:text=a'];
  const MISSING = ['case', 'input', 'comment', 'template', 'script', 'shadow', 'second', 'framed'];

  test.each([
    ['the same page', '', 'm.html'],
    ['an earlier page', 'a.html', 'a.html'],
    ['a later page', 'z.html', 'z.html'],
  ])('is found as a browser finds it, in %s', async (_, path, name) => {
    const missing = [...MISSING, 'ignored', 'svg-a', 'no:~:text=a', 'a%2520c'];
    const page = linking(...[...FOUND, ...NEEDS_NONE, ...missing].map((id) => `${path}#${id}`));
    const files = { 'm.html': page };
    files[name] = (files[name] ?? '') + TARGETS;

    expect(await problems(files)).toEqual(missing.map((id) => `${path}#${id}: missing-fragment`));
  });

  test('is searched for only in HTML', async () => {
    const page = linking('a.pdf#page=2', 'a.svg#icon', 'a.css#x', 'b.pdf#page=2');
    const files = { 'index.html': page, 'a.pdf': '', 'a.svg': '<svg/>', 'a.css': '' };

    expect(await problems(files)).toEqual(['b.pdf#page=2: missing-file']);
  });

  test('has a near match where only case differs', async () => {
    const { rows } = await check({ 'a.html': '<a id=Usage href=#usage>' });

    expect(rows[0].suggestion).toBe('/a.html#Usage');
  });

  test('is found in any encoding, and in XHTML', async () => {
    const found = await problems({
      'index.html': linking('a.html#é', 'b.html#é', 'c.xhtml#é', 'c.xhtml#no'),
      'a.html': Buffer.from('<meta charset=windows-1252><p id=é>', 'latin1'),
      'b.html': Buffer.from('\uFEFF<p id=é>', 'utf16le'),
      'c.xhtml': '<html xmlns="http://www.w3.org/1999/xhtml"><script/><p id="é"/></html>',
    });

    expect(found).toEqual(['c.xhtml#no: missing-fragment']);
  });
});

test('--markup reports parse errors in plain words, in pages only', async () => {
  const files = { 'a.html': '<p>\n<a id=a id=b href=x>1 < 2', 'a.css': 'a < b {}' };
  const { rows, err } = await check(files, '--markup');

  expect(rows).toMatchObject([
    { problem: 'missing-file' },
    { problem: 'parse-error', code: 'duplicate-attribute', line: 2, column: 11, url: null },
    { code: 'invalid-first-character-of-tag-name', message: expect.stringContaining('&lt;') },
  ]);
  expect(err).toContain('1 broken, and 2 mistakes in the markup.');
  expect((await check({ 'a.html': '<p a a>' }, '--markup')).code).toBe(1);
  expect((await check({ 'a.html': '<p a a>' })).code).toBe(0);
});

describe('the output', () => {
  test('is a table on a terminal, grouped by target, with progress and a summary', async () => {
    const pages = [...'abcde'].map((name) => [`${name}.html`, linking(`/gone#${name}`)]);
    const site = saveSite({ ...Object.fromEntries(pages), 'f.html': linking('#x') });
    const { out, code } = await run(['check', site], '', ON_A_TERMINAL);

    expect(code).toBe(1);
    expect(out.replaceAll(join(site, '/'), '').split('\n')).toEqual([
      '/gone (5 places)',
      '  No such file',
      '    a.html:1:10',
      '    b.html:1:10',
      '    c.html:1:10',
      '    and 2 more',
      '',
      '/f.html#x (1 place)',
      '  The page has no such ID',
      '    f.html:1:10',
      '',
      'Checked 6 links in 6 files: 6 broken.',
      '',
    ]);
  });

  test('has annotations for GitHub, which a page or its name cannot break out of', async () => {
    const site = saveSite({ 'a,b.html': linking('http://[&#10;::warning::%0A&#13;##[error]') });
    const { out } = await run(['check', site, '--format=github']);

    expect(out).toBe(
      `::error file=${site}/a%2Cb.html,line=1,col=10,title=invalid-url::` +
        `${site}/a,b.html:1:10: http://[\\n::warning::%250A\\r##[error]: Not a valid URL\n`,
    );
  });

  test.each(['table', 'plain', 'github', 'jsonl'])('has no control codes as %s', async (format) => {
    const page = `<p id="a\x1b[2J">${linking('http://[\x1b[2J\u202e', '#A%1b[2J')}`;
    const { out } = await check({ 'index.html': page }, '--format', format);

    expect(out.match(/\\u001b/g).length).toBeGreaterThanOrEqual(2);
    expect([...out].filter((each) => '\x1b\u202e'.includes(each))).toEqual([]);
  });
});

describe('what cannot be read', () => {
  test('is reported, and the rest is checked', async () => {
    const { code, rows, err } = await check({
      'a.html': '%PDF-1.7\n',
      'b.html': linking('a.html#x', 'gone'),
    });

    expect([code, problemsOf({ rows })]).toEqual([1, ['gone: missing-file']]);
    expect(err).toMatch(/a\.html: .*PDF.*\n.*\nNot checked: 1 into what was not read/);
  });

  test('fails the run by itself', async () => {
    expect((await check({ 'a.html': '%PDF-1.7\n', 'b.html': '' })).code).toBe(1);
  });

  test.skipIf(process.platform !== 'linux')('may be a pipe, or lie outside', async () => {
    const site = saveSite({ 'index.html': linking('out.html', 'in.html#x', 'in.html#y') });
    writeFileSync(join(folder, site, 'real.html'), '<p id=x>');
    symlinkSync('real.html', join(folder, site, 'in.html'));
    symlinkSync(`../${save('private.html', linking('secret'))}`, join(folder, site, 'out.html'));
    spawnSync('mkfifo', [join(folder, site, 'pipe.html')]);
    const result = await run(['check', site]);

    expect(problemsOf(result)).toEqual(['in.html#y: missing-fragment']);
    expect(result.err).toContain('out.html: A symbolic link puts it outside the folder');
    expect(result.err).toContain('pipe.html: It is not a regular file');
  });
});

test.each([
  [['nowhere'], 1, 'There is no such folder'],
  [[save('one.html', '')], 1, 'It is not a folder'],
  [[saveSite({ 'a.css': '' })], 1, 'The folder has no HTML files'],
  [[], 2, 'Expected one folder or address'],
  [['a', 'b'], 2, 'Expected one folder or address'],
  [['a', '--base=docs'], 2, 'Expected --base to be an http(s) address'],
  [['http://me:se#cret@a.test'], 2, 'Expected a valid address after check\n'],
  [['a', '--ignore='], 2, 'Expected a pattern'],
])('check %j fails with a reason', async (args, code, message) => {
  expect(await run(['check', ...args])).toMatchObject({
    code,
    err: expect.stringContaining(message),
  });
});

describe('memory', () => {
  const capped = (files, megabytes, ...flags) =>
    run(['check', saveSite(files), ...flags], '', [`--max-old-space-size=${megabytes}`]);

  test('does not grow with the size of the pages', LARGE, async () => {
    const filler = `<p>${'é words '.repeat(50)}</p>`.repeat(2500);
    const pages = Array.from({ length: 120 }, (_, at) => [
      `${at}.html`,
      `<p id=the-target-in-${at}>${linking(`${(at + 1) % 120}.html#the-target-in-${(at + 1) % 120}`, `a-missing-file-${at}`)}${filler}`,
    ]);
    const { rows, err } = await capped(Object.fromEntries(pages), 48);

    expect(rows).toHaveLength(120);
    expect(err).toBe('Checked 240 links in 120 files: 120 broken.\n');
  });

  test.each([
    ['one link', 'a.html', () => '<a href=x>'.repeat(1e7), /--max-items/],
    ['one ID', 'a.html', () => '<p id=xyz>'.repeat(1e7), /--max-items/],
    ['escapes', 'a.html', () => linking('%41'.repeat(33e6)), /1 broken|too l/],
    ['slashes', 'a.html', () => linking('a/'.repeat(5e7)), /1 broken|too l/],
    ['a fragment', 'a.html', () => linking(`#${'%41'.repeat(33e6)}`), /1 broken|too l/],
    ['URLs in CSS', 'a.css', () => 'url(x)'.repeat(16e6), /--max-items/],
  ])('holds for 100 MB of %s', LARGE, async (_, name, make, outcome) => {
    const { code, err } = await capped({ 'b.html': '', [name]: make() }, 2048, '--format=plain');

    expect([code, err]).toEqual([1, expect.stringMatching(outcome)]);
  });

  test('holds for a long base with many links', async () => {
    const page = `<base href=/${'a'.repeat(100_000)}/>${'<a href=x>'.repeat(39_000)}`;
    const { code, out, err } = await capped({ 'a.html': page }, 128);

    expect([code, out, err]).toEqual([1, '', expect.stringContaining('long base')]);
  });
});
