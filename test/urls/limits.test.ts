import { extractUrls, rewriteUrls } from 'taglex';
import { expect, test } from 'vitest';
import { LARGE, underHeapCap } from '../support/heap-cap.js';

const TOO_MANY = { refused: 'too-many-items' };
const inSrcdoc = (html) =>
  `<iframe srcdoc="${html.replaceAll('&', '&amp;').replaceAll('"', '&quot;')}">`;
const nested = (depth) => (depth === 0 ? '<img src=a>' : inSrcdoc(nested(depth - 1)));

test.each([
  '<a ping="a b c">',
  '<style>url(a)url(b)url(c)',
  `<img src=a>${inSrcdoc('<a ping="b c">')}`,
])('maxItems counts the URLs of %j', (html) => {
  expect(extractUrls(html, { maxItems: 4 })).toHaveLength(3);
  const refusal = expect.objectContaining({ code: 'too-many-items' });
  const longer = `<img srcset="a, b">${html}`;
  expect(() => extractUrls(longer, { maxItems: 4 })).toThrow(refusal);
  expect(() => rewriteUrls(longer, () => 'x', { maxItems: 4 })).toThrow(refusal);
});

test('srcdoc nests ten deep', () => {
  expect(extractUrls(nested(10))).toMatchObject([{ value: 'a' }]);
  expect(() => extractUrls(nested(11))).toThrow(
    expect.objectContaining({ code: 'srcdoc-too-deep' }),
  );
});

test.each([
  [`extractUrls('<a ping="' + 'a '.repeat(20e6) + '">')`, TOO_MANY],
  [`rewriteUrls('<img srcset="' + 'a, '.repeat(33e6) + '">', () => 'b')`, TOO_MANY],
  [`extractUrls('<img srcset="a' + '\\n'.repeat(100e6) + '1x">').length`, 1],
  [`extractUrls('<style>url(' + 'a'.repeat(100e6))[0].value.length`, 100e6],
  [`extractUrls('<style>url(' + '\\\\)'.repeat(35e6))[0].value.length`, 35e6],
  [`extractUrls('<p style="' + '&lt'.repeat(33e6) + ' url(a)">')[0].valueStart`, 99e6 + 15],
  [`extractUrls('<svg><style>' + 'a</>'.repeat(25e6))`, TOO_MANY],
  [`rewriteUrls('<a href=x>', () => '&'.repeat(70e6)).length`, 350e6 + 9],
  [
    `rewriteUrls('<iframe srcdoc="<a href=x>">', () => '&'.repeat(70e6))`,
    { refused: 'string-too-long' },
  ],
  [
    `extractUrls('<iframe srcdoc="<iframe srcdoc=\\'<p>' + 'a'.repeat(100e6) + '\\'>">')`,
    { refused: 'srcdoc-too-deep' },
  ],
  [
    `rewriteUrls('<a href="a&amp;é b">'.repeat(2e6), ({ url }) => url, { baseUrl: 'https://a.test' }).length`,
    2e6 * 42,
  ],
  [`rewriteUrls('<a href=abc>'.repeat(2e6 + 1), () => 'x')`, TOO_MANY],
])('%s ends within the heap', LARGE, async (expression, outcome) => {
  expect(await underHeapCap(expression)).toEqual(outcome);
});
