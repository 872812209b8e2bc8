// Uses each part of taglex that depends on the runtime, and returns the results as plain data.

const BASE = { baseUrl: 'https://example.com/' };
const SURROGATES = '<a href="/\ud800é" title=\udfff>日\udc00 🙂</a><!--\ud83d--><x-\ud800>\ufeff';

/** Each is longer than the kernel's window of 16,384 units. Odd periods put its edge anywhere. */
const LONG_PAGES = {
  ascii: '<p class=a><a href="/x?a&amp;b">one\r\ntwo</a>'.repeat(900),
  nonAscii: '<a href="/é">日本語 🙂🙂 &eacute;</a>\ufeff'.repeat(1200),
  oneLink: `<a href="/${'é🙂'.repeat(9000)}">${'語🙂'.repeat(20_000)}</a>`,
  surrogates: `${SURROGATES.repeat(700)}<a href=#>${'\udc00é'.repeat(30_000)}</a>`,
};

/** One character stands for one byte. */
const LEGACY_PAGES = [
  '<meta charset=windows-1252><a href="?q=\x80">\x80 caf\xe9</a>',
  '<meta charset=windows-1251><a href="?q=\xec">\xec\xe8\xf0</a>',
  '<meta charset=shift_jis><a href=/>\x93\xfa\x96\x7b</a>',
  '<meta charset=gbk><a href=/>\xd6\xd0\xce\xc4</a>',
  '<meta charset=euc-kr><a href=/>\xc7\xd1\xb1\xdb</a>',
  '<meta charset=big5><a href=/>\xa4\xa4\xa4\xe5</a>',
];
const MULTI_BYTE_QUERY = '<meta charset=shift_jis><a href="?q=\x93\xfa\x96\x7b">';

function bytesOf(characters) {
  return Uint8Array.from(characters, (character) => character.charCodeAt(0));
}

function streamOf(input, chunkSize) {
  return new ReadableStream({
    start(controller) {
      for (let start = 0; start < input.length; start += chunkSize) {
        controller.enqueue(input.slice(start, start + chunkSize));
      }
      controller.close();
    },
  });
}

function outline(node) {
  return node.children ? [node.name ?? node.type, ...node.children.map(outline)] : node.data;
}

async function observePage(taglex, input) {
  const streamedTokens = [];
  for await (const token of taglex.tokenizeStream(streamOf(input, 1001)))
    streamedTokens.push(token);
  return {
    tokens: taglex.tokenize(input),
    links: taglex.extractLinks(input),
    streamedTokens,
    streamedLinks: await taglex.extractLinksFromStream(streamOf(input, 20_001)),
    rewritten: taglex.rewriteUrls(input, ({ value }) => `/proxy${value}`),
  };
}

export async function observe(taglex, tree) {
  const pages = {};
  for (const [name, text] of Object.entries(LONG_PAGES)) {
    pages[`${name} as a string`] = await observePage(taglex, text);
    pages[`${name} as bytes`] = await observePage(taglex, new TextEncoder().encode(text));
  }
  const legacyLinks = [];
  for (const page of LEGACY_PAGES) {
    const [link] = await taglex.extractLinksFromStream(streamOf(bytesOf(page), 1), BASE);
    legacyLinks.push([link.text, link.url]);
  }
  const headers = { 'content-type': 'text/html; charset=koi8-r' };
  const response = new Response(bytesOf('<a href=/>\xcd\xc9\xd2</a>'), { headers });
  return {
    pages,
    legacyLinks,
    wholeLegacyPages: LEGACY_PAGES.map((page) => taglex.tokenize(bytesOf(page))),
    multiByteQuery: taglex.extractLinks(bytesOf(MULTI_BYTE_QUERY), BASE)[0].url,
    surrogateLinks: taglex.extractLinks(SURROGATES),
    utf16: taglex.tokenize(bytesOf('\xff\xfe<\0b\0>\0\xe5\x65')),
    invalidUtf8: taglex.tokenize(bytesOf('<p title="\xff">\xe6\x97')),
    response: await taglex.extractLinksFromStream(response),
    blob: await taglex.extractLinksFromStream(new Blob(['<a href=/>é</a>'])),
    tree: outline(tree.parse(`<table><td><b>é<p>x</b>y${SURROGATES}`)),
  };
}
