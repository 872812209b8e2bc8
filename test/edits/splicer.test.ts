import { TextDecoder } from '@exodus/bytes/encoding.js';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Kind } from '../../assembly/terms.js';
import { Splicer } from '../../dist/src/edits/splicer.js';
import { resolveOptions } from '../../dist/src/input/options.js';
import '../../dist/src/kernel/use-whole.js';
import { eventsJob } from '../../dist/src/kernel/jobs.js';

const JOB = eventsJob();
const ENCODINGS =
  'utf-8 windows-1252 koi8-r x-user-defined shift_jis euc-jp euc-kr big5 gbk gb18030 iso-2022-jp utf-16le utf-16be'.split(
    ' ',
  );

const latin1 = (text) => Uint8Array.from(Buffer.from(text, 'latin1'));
const decode = (bytes, encoding) => new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes);

/** Puts what `change` gives for the source of each event in its place. */
function splice(chunks, options, change) {
  const splicer = new Splicer(resolveOptions(options), JOB);
  const { reader } = splicer;
  const parts = [];
  const drain = () => {
    while (reader.advance()) {
      const { events } = splicer;
      while (events.next()) {
        const { start, end, kind } = events;
        if (start === end) continue;
        const source = splicer.read(start, end);
        if (kind === Kind.Text && !/[&\0\r<]/.test(source)) expect(source).toBe(events.text());
        const text = change(source, kind);
        if (text !== undefined) splicer.replace(start, end, text);
      }
      parts.push(splicer.take(events.end));
    }
  };
  for (const chunk of chunks) {
    splicer.write(chunk);
    drain();
    splicer.keep();
  }
  splicer.close();
  drain();
  const output = [...parts, splicer.takeAll()].filter((part) => part !== undefined);
  return typeof chunks[0] === 'string' ? output.join('') : new Uint8Array(Buffer.concat(output));
}

function cut(input, size) {
  const chunks = [input.slice(0, 0)];
  for (let at = 0; at < input.length; at += size) chunks.push(input.slice(at, at + size));
  return chunks;
}

const MARKUP = [
  '<p>',
  '</p>',
  '<!--',
  '-->',
  '<a b="',
  '">',
  '<svg>',
  '<![CDATA[',
  ']]>',
  ']>',
  'x',
];
const ODD = [
  '\x1b$B',
  '\x1b(B',
  '\x1b(J',
  '\x1b(I',
  '\x1b',
  '$',
  '0!',
  '\x83',
  '\x83]',
  '\x81\x30',
  '\xa4',
  '\xe3\x81\x82',
  '\xff',
  '\0\xd8',
];

function pages(encoding) {
  const widen = (text) => text.replace(/./g, encoding === 'utf-16le' ? '$&\0' : '\0$&');
  const markup = encoding.startsWith('utf-16') ? MARKUP.map(widen) : MARKUP;
  return fc
    .array(fc.constantFrom(...markup, ...ODD), { maxLength: 20 })
    .map((parts) => latin1(markup[0] + parts.join('') + markup[0]));
}

describe.each(ENCODINGS)('in %s', (encoding) => {
  const run = (check) =>
    fc.assert(fc.property(pages(encoding), fc.integer({ min: 1, max: 40 }), check), {
      seed: 1,
      numRuns: 300,
    });

  it('keeps every byte', async () => {
    await run((page, size) => {
      expect(splice(cut(page, size), { encoding }, () => undefined)).toEqual(page);
    });
  });

  it('makes the same edits as in the decoded text', async () => {
    const change = (source, kind) => (kind === Kind.Text ? undefined : `(${source.length})`);
    await run((page, size) => {
      const expected = splice(cut(decode(page, encoding), size), {}, change);
      expect(decode(splice(cut(page, size), { encoding }, change), encoding)).toBe(expected);
    });
  });

  it('writes characters that read back, or references', () => {
    const text = 'é¥−ｱ日本語한Ж€😀\x1b';
    const page = latin1(encoding.startsWith('utf-16') ? 'xx' : 'x');
    const written = decode(
      splice([page], { encoding }, () => text),
      encoding,
    );
    expect(written.replace(/&#(\d+);/g, (_, code) => String.fromCodePoint(code))).toBe(text);
  });
});

it.each([
  ['shift_jis', '日¥髙', '\x93\xfa&#165;\xfb\xfc'],
  ['gb18030', '€ß😀', '\xa2\xe3\x81\x30\x89\x38\x94\x39\xfc\x36'],
  ['iso-2022-jp', 'a日', 'a\x1b$BF|\x1b(B'],
  ['windows-1252', '€Ж', '\x80&#1046;'],
])('writes %s once a later <meta> has named it', (encoding, text, bytes) => {
  const rest = `<meta charset=${encoding}>`;
  const change = (source) => (source === '<!---->' ? text : undefined);
  expect(splice(cut(latin1(`<!---->${rest}`), 1), {}, change)).toEqual(latin1(bytes + rest));
});

it('keeps a byte-order mark out of the text', () => {
  const change = (_, kind) => (kind === Kind.Text ? 'é' : undefined);
  expect(splice(cut(latin1('\xef\xbb\xbfx<p>'), 1), {}, change)).toEqual(
    latin1('\xef\xbb\xbf\xc3\xa9<p>'),
  );
});
