import { decodeHtml, rewriteUrls, tokenize } from 'taglex';
import { describe, expect, test } from 'vitest';

describe('rewriteUrls', () => {
  test.each([
    ['<A HREF = x  id=1>', '/y', '<A HREF = /y  id=1>'],
    ['<a href=x>', 'a "b"', '<a href="a &quot;b&quot;">'],
    ['<a href=x id=1>', '', '<a href="" id=1>'],
    ["<a href='x'>", `'"&<`, `<a href='&#39;"&amp;&lt;'>`],
    ['<a href/>', 'y', '<a href="y"/>'],
    ['<a href=>', 'y', '<a href=y>'],
    [
      '<img srcset="k&amp;&#x1F642; 1x,\r\nx&#32;2x">',
      ',a b,',
      '<img srcset="k&amp;&#x1F642; 1x,\r\n%2Ca%20b%2C&#32;2x">',
    ],
    ['<img srcset="x 1x, k 2x">', '', '<img srcset=", k 2x">'],
    ['<a ping="k&#32x">', '1', '<a ping="k&#32;1">'],
    [
      `<meta http-equiv=refresh content="0;url='x'">`,
      "a'b",
      `<meta http-equiv=refresh content="0;url='a%27b'">`,
    ],
    [
      '<meta http-equiv=refresh content=0;x>',
      'url=y',
      '<meta http-equiv=refresh content=0;url=url=y>',
    ],
    ['<a ping=k&#32;x>', '"', '<a ping=k&#32;&quot;>'],
    [
      '<style>url(x)url("x")</style>',
      '</style> "&)',
      '<style>url(\\3c /style>\\20 \\22 &\\29 )url("\\3c /style> \\22 &)")</style>',
    ],
    [
      '<svg><style>url(x<![CDATA[x]]>x<a href=x></a>x)',
      ']]>&',
      '<svg><style>url(]]\\3e \\26 <![CDATA[]]><a href="]]&gt;&amp;"></a>)',
    ],
    ['<iframe srcdoc="<a href=x>">', '& ', '<iframe srcdoc="<a href=&quot;&amp;amp; &quot;>">'],
    [
      '<base href=x><template><img src=x></template>',
      'y',
      '<base href=y><template><img src=y></template>',
    ],
    ['<p><link href=x><frameset>', 'y', '<p><link href=y><frameset>'],
  ])('in %j writes %j', (html, url, expected) => {
    expect(rewriteUrls(html, ({ value }) => (value.startsWith('k') ? undefined : url))).toBe(
      expected,
    );
  });

  test('takes bytes, resolves, and lets its callback tokenize', () => {
    const page = Buffer.from('<meta charset=latin1>\xe9<a href=x><a href=y>', 'latin1');
    const rewrite = ({ url }) => tokenize(url)[0].data;
    expect(rewriteUrls(page, rewrite, { baseUrl: 'https://a.test' })).toEqual(
      new Uint8Array(
        Buffer.from(
          '<meta charset=latin1>\xe9<a href=https://a.test/x><a href=https://a.test/y>',
          'latin1',
        ),
      ),
    );
  });
});

test('bytes are rewritten as their text is, wherever a window ends', () => {
  const tags = `<a href="/é&amp;x"><img srcset='a 1x, b 2x' src=c><a href>`;
  const rewrite = ({ value }) => `/p ${value}`;
  const expected = rewriteUrls(tags, rewrite);
  expect(expected).toContain('src="/p c"');
  for (let length = 16384 - tags.length - 2; length <= 16384; length++) {
    const filler = 'x'.repeat(length);
    const page = Buffer.from(filler + tags + filler);
    expect(decodeHtml(rewriteUrls(page, rewrite, { encoding: 'utf-8' }))).toBe(
      filler + expected + filler,
    );
  }
  expect(rewriteUrls(new Uint8Array(0), rewrite)).toEqual(new Uint8Array(0));
});

test('a URL that does not resolve stays when all are made absolute', () => {
  const html = '<a href=x><a href="http://[">';
  expect(rewriteUrls(html, ({ url }) => url, { baseUrl: 'https://a.test' })).toBe(
    '<a href=https://a.test/x><a href="http://[">',
  );
});

test('a base is resolved against the address, and a local reference stays local', () => {
  const html = '<base href=b/><svg><use href=#i style=fill:url(#g) /><a href=x>';
  expect(rewriteUrls(html, ({ url }) => url, { baseUrl: 'https://a.test' })).toBe(
    '<base href=https://a.test/b/><svg><use href=#i style=fill:url(#g) /><a href=https://a.test/b/x>',
  );
});

test.each([
  [
    'shift_jis',
    '\x95\\<style>\x95\\ url(\x95\\)\x81</style><a href="\x81">',
    '\x95\\<style>\x95\\ url(\x93\xfa\\1f642 )\x81</style><a href="\x93\xfa&#128578;">',
  ],
  [
    'utf-8',
    '\xef\xbb\xbf\xff\xe6\x97<a href="\xe6">\xf0',
    '\xef\xbb\xbf\xff\xe6\x97<a href="\xe6\x97\xa5\xf0\x9f\x99\x82">\xf0',
  ],
  [
    'utf-16le',
    '<\0q\0 \0c\0i\0t\0e\0=\0x\0>\0',
    '<\0q\0 \0c\0i\0t\0e\0=\0\xe5\x65\x3d\xd8\x42\xde>\0',
  ],
  ['iso-2022-jp', '\x1b$BF|\x1b(B<q cite=x>', '\x1b$BF|\x1b(B<q cite=\x1b$BF|\x1b(B&#128578;>'],
])('bytes in %s stay in it', (encoding, page, expected) => {
  const rewritten = rewriteUrls(Buffer.from(page, 'latin1'), () => '日🙂', { encoding });
  expect(Buffer.from(rewritten).toString('latin1')).toBe(expected);
});
