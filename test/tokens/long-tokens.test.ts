// Tokens that outgrow the kernel's window, and the limit on their size.

import { extractLinks, extractLinksFromStream, TaglexError, Tokenizer, tokenize } from 'taglex';
import { describe, expect, test } from 'vitest';
import { cut, streamOf, tokenizeChunks } from '../support/chunks.js';
import { comparable, oracleTokens } from '../support/parse5-oracle.js';

const long = (piece) => piece.repeat(Math.ceil(40_000 / piece.length));
const manyAttributes = Array.from(
  { length: 5000 },
  (_, index) => `K${index % 4000}="&lt;${index}"`,
).join(' ');

const CASES = {
  text: long('é &amp; 🙂\r\n'),
  'text in pieces': `<svg>${long('a</>b<![CDATA[&lt;]]>')}</svg>`,
  comment: `<!--${long('- ->\0')}-->`,
  'bogus comment': `<!${long('x\r')}>`,
  instruction: `<?${long('t')}${long(' ')}${long('d?')}>`,
  doctype: `<!doctype ${long('N')} public "${long('p')}"${long(' ')}'${long('s')}'>`,
  script: `<script><!--<script>${long('</scrip <a>')}</script></script>`,
  'tag name': `<${long('Ab')} x>y</${long('aB')}>`,
  'attribute name': `<a ${long('Ab')}=1 href=x>y</a>`,
  values: `<a rel=r href="${long('é&amp;')}" title='${long('t')}' id=${long('/')}>y</a>`,
  'space in a tag': `<a href${long(' ')}=${long('\n')}x${long(' /')}>y</a>`,
  attributes: `<a href=first ${manyAttributes} href=second rel=last>y</a><b c=d>`,
  'densest attributes': `<a ${long('b ')}>`,
  'densest tags': long('<q>x').slice(0, 20_000),
  'font that breaks out': `<svg><font color="${long('c')}" ${manyAttributes}><textarea><b></textarea>`,
  'annotation with HTML': `<math><annotation-xml encoding=text/html ${manyAttributes}><textarea><b></textarea>`,
  'link text': `<a href=x> ${long('one  two&nbsp;')}<b>${long(' ')}</b>three</a>`,
};

describe.each(Object.entries(CASES))('%s', (_, markup) => {
  const html = `<p>${markup}<i>end`;
  const bytes = Buffer.from(html);

  test('gives the right tokens in every form', () => {
    const tokens = tokenize(html);
    expect(comparable(tokens)).toEqual(oracleTokens(html));
    expect(tokenize(bytes)).toEqual(tokens);
    expect(tokenizeChunks(cut(html, [1, 700]))).toEqual(tokens);
    expect(tokenizeChunks(cut(bytes, [3]))).toEqual(tokens);
  });

  test('survives other tokenizers running between its steps', () => {
    const tokenizer = Tokenizer.incremental();
    const tokens = [];
    for (const chunk of [...cut(bytes, [900, 20_000]), undefined]) {
      if (chunk) tokenizer.write(chunk);
      else tokenizer.close();
      tokenize('<svg><x y=z>');
      while (tokenizer.next()) {
        tokenize('<a b="c">d');
        tokens.push(tokenizer.token());
      }
    }
    expect(tokens).toEqual(tokenize(html));
  });

  test('gives links whose attributes are those of the tokens', async () => {
    const anchors = tokenize(html).filter(
      ({ name, attrs }) => name === 'a' && attrs?.some((each) => each.name === 'href'),
    );
    const value = (token, name) => token.attrs.find((each) => each.name === name)?.value ?? '';
    const links = extractLinks(html);
    expect(links.map(({ href, rel }) => [href, rel])).toEqual(
      anchors.map((token) => [value(token, 'href'), value(token, 'rel')]),
    );
    expect(await extractLinksFromStream(streamOf(cut(bytes, [500])))).toEqual(links);
  });
});

test('long link text is collapsed like any other', () => {
  expect(extractLinks(CASES['link text'])[0].text).toBe(
    `${long('one  two&nbsp;').replaceAll('  two&nbsp;', ' two ')}three`,
  );
});

describe('maxTokenSize', () => {
  const forms = [
    ['a string', (html, options) => tokenize(html, options)],
    ['bytes', (html, options) => tokenize(Buffer.from(html), options)],
    ['chunks', (html, options) => tokenizeChunks(cut(Buffer.from(html), [5]), options)],
  ];
  const tokens = ['<!--é日🙂-->', `<a b="${long('é日🙂')}">`, long('text')];

  test.each(forms)('counts the UTF-8 bytes of one token of %s', (_, run) => {
    for (const token of tokens) {
      const size = Buffer.byteLength(token);
      expect(run(`<p>${token}</p>`, { maxTokenSize: size })).toHaveLength(3);
      expect(() => run(`<p>${token}</p>`, { maxTokenSize: size - 1 })).toThrow(
        `The token at offset 3 is larger than the limit of ${size - 1} bytes. The maxTokenSize option`,
      );
    }
  });

  test('gives the earlier tokens, fails for good, and leaves other tokenizers as they were', () => {
    const other = new Tokenizer('<b>x');
    other.next();
    const tokenizer = new Tokenizer('<p><!-- too long --><p>', { maxTokenSize: 8 });
    expect(tokenizer.next()).toBe(true);
    expect(() => tokenizer.next()).toThrow(TaglexError);
    expect(() => tokenizer.next()).toThrow(expect.objectContaining({ code: 'token-too-large' }));
    expect([other.name, other.next(), other.data]).toEqual(['b', true, 'x']);
    expect(tokenize('<i>')).toHaveLength(1);
  });

  test('stops an endless token under the default limit, and cancels its source', async () => {
    const chunk = Buffer.alloc(1 << 20, 'x');
    let chunks = 0;
    let isCancelled = false;
    const endless = new ReadableStream({
      pull: (controller) => controller.enqueue(chunks++ === 0 ? Buffer.from('<!--') : chunk),
      cancel: () => {
        isCancelled = true;
      },
    });
    await expect(extractLinksFromStream(endless)).rejects.toMatchObject({
      code: 'token-too-large',
    });
    expect(chunks).toBeGreaterThan(128);
    expect(chunks).toBeLessThan(133);
    expect(isCancelled).toBe(true);
  });
});
