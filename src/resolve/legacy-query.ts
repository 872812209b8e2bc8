// A query as a browser writes it for a page in a legacy encoding. The Encoding Standard's encoders
// are the reverse of its decoders, but for what is listed here.

import { bytesOfSequence, FIRST_NON_ASCII, sequenceOf } from '../input/sequences.js';

const JAPANESE = /jp|jis/;
/** The first half of each list is written as the second. */
const JAPANESE_STAND_INS = '¥‾−\\~－';
const VOICING_MARKS = '\u3099\u309a゛゜';
const GB_STAND_INS =
  '\ue78d\ue78e\ue78f\ue790\ue791\ue792\ue793\ue794\ue795\ue796\ue81e\ue826\ue82b\ue82c\ue832\ue843\ue854\ue864' +
  '︐︒︑︓︔︕︖︗︘︙龴龵龶龷龸龹龺龻';
/** Big5 has each of these twice, and takes the later sequence. */
const LATER_IN_BIG5: Readonly<Record<string, number>> = {
  '═': 0xf9f9,
  '╞': 0xf9e9,
  '╡': 0xf9eb,
  '╪': 0xf9ea,
  十: 0xa451,
  卅: 0xa4ca,
};
/** These are decoded, but never written: Hong Kong's additions, and characters that users define. */
const FIRST_OF_BIG5 = 0xa140;
const USER_DEFINED = /[\ue000-\ue757]/;
const GB_REPLACEMENT = 0x8431a437;

/** The sets of ISO-2022-JP, as the escapes that switch to them. */
const ASCII = '%1B(B';
const ROMAN = '%1B(J';
const KANJI = '%1B$B';
/** These would switch to another. */
const SHIFTS = '\x0e\x0f\x1b';

/** The URL parser would drop some bytes, and end the query at another. */
function spell(byte: number): string {
  const character = String.fromCharCode(byte);
  return /[!$-~]/.test(character)
    ? character
    : `%${(byte + 256).toString(16).slice(1).toUpperCase()}`;
}

function standIn(character: string, list: string): string {
  const index = list.indexOf(character);
  return index < 0 ? character : (list[index + list.length / 2] ?? character);
}

/** No bytes, if the encoding lacks the character. */
function bytesOf(given: string, encoding: string): number[] {
  const isGb = encoding.startsWith('gb');
  const character = standIn(
    given,
    isGb ? GB_STAND_INS : JAPANESE.test(encoding) ? JAPANESE_STAND_INS : '',
  );
  const code = character.codePointAt(0) as number;
  if (code < FIRST_NON_ASCII) return [code];
  let sequence = sequenceOf(code, encoding) ?? 0;
  if (encoding === 'big5')
    sequence = sequence < FIRST_OF_BIG5 ? 0 : (LATER_IN_BIG5[character] ?? sequence);
  else if (encoding === 'shift_jis' && USER_DEFINED.test(character)) sequence = 0;
  else if (encoding === 'gb18030' && character === '\ufffd') sequence = GB_REPLACEMENT;
  return sequence === 0 ? [] : bytesOfSequence(sequence);
}

function spellLacking(character: string): string {
  return `%26%23${character.codePointAt(0)}%3B`;
}

/** The sequences are those of EUC-JP without their high bits, and katakana are of full width. */
function encodeIso2022Jp(query: string): string {
  let set = ASCII;
  const encoded = query.replace(/./gsu, (given) => {
    const character = SHIFTS.includes(given)
      ? '\ufffd'
      : given.replace(/[｡-ﾟ]/, (narrow) => standIn(narrow.normalize('NFKC'), VOICING_MARKS));
    const bytes = bytesOf(character, 'euc-jp');
    const before = set;
    if (bytes.length > 1) set = KANJI;
    else if (/[¥‾]/.test(character)) set = ROMAN;
    else if (set === KANJI || /[\\~]/.test(character)) set = ASCII;
    const spelled = bytes.map((byte) => spell(byte % FIRST_NON_ASCII)).join('');
    return (set === before ? '' : set) + (spelled || spellLacking(character));
  });
  return set === ASCII ? encoded : encoded + ASCII;
}

export function encodeQuery(given: string, encoding: string): string {
  const query = given.replace(/\p{Cs}/gu, '\ufffd');
  if (encoding === 'iso-2022-jp') return encodeIso2022Jp(query);
  return query.replace(
    /[^!-~]/gu,
    (character) => bytesOf(character, encoding).map(spell).join('') || spellLacking(character),
  );
}
