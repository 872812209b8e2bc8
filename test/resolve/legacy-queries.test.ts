import '@exodus/bytes/encoding.js';
import { percentEncodeAfterEncoding } from '@exodus/bytes/whatwg.js';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { encodeQuery } from '../../dist/src/resolve/legacy-query.js';
import { SEEDED } from '../support/soup.js';

const ENCODINGS = `shift_jis euc-jp iso-2022-jp gbk gb18030 big5 euc-kr windows-1252 windows-1251
  windows-1255 windows-874 koi8-u iso-8859-8-i macintosh x-user-defined`.split(/\s+/);

const searchOf = (query) => new URL(`http://a/?${query}#`).search;
const expected = (query, encoding) =>
  searchOf(percentEncodeAfterEncoding(encoding, query, ` "#'<>`));

test.each(ENCODINGS)(
  "every character is written as the Standard's encoder for %s does",
  (encoding) => {
    const blocks = [...Array(256).keys(), 0x1f6, 0x200, 0x27e, 0x10ff];
    for (const block of blocks) {
      const query = Array.from({ length: 256 }, (_, low) => String.fromCodePoint(block * 256 + low))
        .join('.')
        .replace('#', '');
      expect(searchOf(encodeQuery(query, encoding))).toBe(expected(query, encoding));
    }
  },
);

test('ISO-2022-JP switches between its sets as the Standard does', async () => {
  const unit = fc.constantFrom(...'a\\~¥‾−日ｱﾞ\x1bé🙂 "１', '\ud800');
  await fc.assert(
    fc.property(fc.string({ unit }), (query) => {
      expect(searchOf(encodeQuery(query, 'iso-2022-jp'))).toBe(expected(query, 'iso-2022-jp'));
    }),
    SEEDED,
  );
});
