import * as fc from 'fast-check';
import { parsePage } from 'taglex/page';
import { expect, test } from 'vitest';
import { SEEDED } from '../support/soup.js';

const PAGE = `<p id=a><b id=b>Pri</b><i id=c>ce: 3&nbsp;€</i></p><p id=d>it's (ΟΔΟΣ)<!--price-->
  <template id=e>price</template><script id=f>code</script><br id=g>`;

test.each([
  [':contains(Price)', 'a'],
  [':contains(price)', ''],
  [':icontains(pRICE)', 'a'],
  [':icontains(οδοσ)', 'd'],
  [':CONTAINS( ce: 3\xa0€ )', 'a c'],
  [':contains( "3\\a0 €" )', 'a c'],
  [`:contains("it's (")`, 'd'],
  [':contains("€it")', ''],
  [':contains(code)', 'd f'],
  [':contains("")', 'a b c d e f g'],
  [':contains(Pri', 'a b'],
  [':contains(Pri):not(:contains(ce))', 'b'],
  [':contains(Pri) + *', 'c d'],
  [':has(> :contains(ce))', 'a'],
])('%s', (selector, ids) => {
  const found = parsePage(PAGE).querySelectorAll(`[id]${selector}`);
  expect(found.map(({ id }) => id).join(' ')).toBe(ids);
});

test('plain words are taken as they are written, after any characters', () => {
  const page = parsePage('<p title=😀>1.50,  a#b 😀');
  expect(page.querySelector('[title=😀]\r\n:is(*), p:contains(1.50,  a#b 😀)')?.tagName).toBe('P');
});

test('it agrees with textContent, in whatever order elements are asked', async () => {
  const joined = (parts, maxLength) =>
    fc
      .array(fc.constantFrom(...parts), { minLength: 1, maxLength, size: 'max' })
      .map((chosen) => chosen.join(''));
  const markup = '<b> </b> <div> </div> <br> <!--a--> <template> </template> <table>'.split(' ');
  const pages = joined(['a', 'a', 'aa', 'ab', 'aab', 'b', '&#97;', ...markup], 40);
  await fc.assert(
    fc.property(pages, joined(['a', 'b'], 6), fc.array(fc.nat()), (html, phrase, places) => {
      const all = parsePage(html).querySelectorAll('*');
      for (const element of [...places.map((place) => all[place % all.length]), ...all])
        expect(element.matches(`:contains(${phrase})`)).toBe(element.textContent.includes(phrase));
    }),
    { ...SEEDED, numRuns: 3000 },
  );
});
