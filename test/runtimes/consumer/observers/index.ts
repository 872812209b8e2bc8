import * as taglex from 'taglex';
import { bytesOf, SURROGATES, streamOf } from '../inputs.js';

const BASE = { baseUrl: 'https://example.com/' };

/** Each is longer than the kernel's window of 16,384 units. Odd periods put its edge anywhere. */
const LONG_PAGES = {
  ascii: '<p class=a><a href="/x?a&amp;b">one\r\ntwo</a>'.repeat(900),
  nonAscii: '<a href="/é">日本語 🙂🙂 &eacute;</a>\ufeff'.repeat(1200),
  oneLink: `<a href="/${'é🙂'.repeat(9000)}">${'語🙂'.repeat(20_000)}</a>`,
  surrogates: `${SURROGATES.repeat(700)}<a href=#>${'\udc00é'.repeat(30_000)}</a>`,
};

const LEGACY_PAGES = [
  '<meta charset=windows-1252><a href="?q=\x80">\x80 caf\xe9</a>',
  '<meta charset=windows-1251><a href="?q=\xec">\xec\xe8\xf0</a>',
  '<meta charset=shift_jis><a href=/>\x93\xfa\x96\x7b</a>',
  '<meta charset=gbk><a href=/>\xd6\xd0\xce\xc4</a>',
  '<meta charset=euc-kr><a href=/>\xc7\xd1\xb1\xdb</a>',
  '<meta charset=big5><a href=/>\xa4\xa4\xa4\xe5</a>',
];
const MULTI_BYTE_QUERY = '<meta charset=shift_jis><a href="?q=\x93\xfa\x96\x7b">';

async function observePage(web, input) {
  const streamedTokens = [];
  for await (const token of taglex.tokenizeStream(streamOf(web, input, 1001)))
    streamedTokens.push(token);
  const rewritten = taglex.rewriteUrls(input, ({ value }) => `/proxy${value}`);
  return {
    tokens: taglex.tokenize(input),
    links: taglex.extractLinks(input),
    streamedTokens,
    streamedLinks: await taglex.extractLinksFromStream(streamOf(web, input, 20_001)),
    rewritten: typeof rewritten === 'string' ? rewritten : taglex.decodeHtml(rewritten),
  };
}

export async function observe(web) {
  const pages = {};
  for (const [name, text] of Object.entries(LONG_PAGES)) {
    pages[`${name} as a string`] = await observePage(web, text);
    pages[`${name} as bytes`] = await observePage(web, new web.TextEncoder().encode(text));
  }
  const legacyLinks = [];
  for (const page of LEGACY_PAGES) {
    const [link] = await taglex.extractLinksFromStream(streamOf(web, bytesOf(page), 1), BASE);
    legacyLinks.push([link.text, link.url]);
  }
  const headers = { 'content-type': 'text/html; charset=koi8-r' };
  const response = new web.Response(bytesOf('<a href=/>\xcd\xc9\xd2</a>'), { headers });
  return {
    pages,
    legacyLinks,
    wholeLegacyPages: LEGACY_PAGES.map((page) => taglex.tokenize(bytesOf(page))),
    multiByteQuery: taglex.extractLinks(bytesOf(MULTI_BYTE_QUERY), BASE)[0].url,
    surrogateLinks: taglex.extractLinks(SURROGATES),
    utf16: taglex.tokenize(bytesOf('\xff\xfe<\0b\0>\0\xe5\x65')),
    invalidUtf8: taglex.tokenize(bytesOf('<p title="\xff">\xe6\x97')),
    rewrittenLegacyPage: [...taglex.rewriteUrls(bytesOf(LEGACY_PAGES[2]), () => '/é日')],
    cssUrls: taglex.extractUrls('<style>@import "a";</style><p style="top:url(b\\)&amp;)">'),
    utf8WithMark: taglex.tokenize(bytesOf('\xef\xbb\xbf<p>\xc3\xa9')),
    response: await taglex.extractLinksFromStream(response),
    blob: await taglex.extractLinksFromStream(new web.Blob(['<a href=/>é</a>'])),
  };
}
