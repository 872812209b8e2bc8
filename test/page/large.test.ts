// Each of these would take hours if its work were quadratic.

import { parsePage } from 'taglex/page';
import { describe, expect, test } from 'vitest';
import { LARGE, underHeapCap } from '../support/heap-cap.js';

const SIBLINGS = 300_000;
const numbered = (make) => Array.from({ length: SIBLINGS }, (_, index) => make(index)).join('');

describe('many siblings', () => {
  const page = parsePage(`<div>${numbered((index) => `<b id=n${index}><u></u></b>`)}</div>`);

  test.each([
    ['i ~ b', 0],
    ['b ~ b ~ b', SIBLINGS - 2],
    ['b:nth-last-child(2)', 1],
    ['b:nth-child(2n of [id])', SIBLINGS / 2],
    ['b:nth-last-of-type(3)', 1],
    ['b:has(~ i)', 0],
    [':has(i) > b', 0],
    [':has(> i) u', 0],
  ])('%s', (selector, count) => {
    expect(page.querySelectorAll(selector)).toHaveLength(count);
  });

  test('a query from each of them', () => {
    const found = page
      .querySelectorAll('b')
      .filter((b) => b.querySelector(':nth-child(odd):not(i ~ *):scope > u'))
      .filter((b) => !b.closest(':has(i)') && page.querySelector(`#${b.id}`) === b);
    expect(found).toHaveLength(SIBLINGS / 2);
  });

  test('a selector in constant use is remembered among many others', () => {
    const some = page.querySelectorAll('b').slice(0, 100_000);
    const found = some.filter((b) => b.matches(`div > #${b.id}`) && !b.closest(':has(i)'));
    expect(found).toHaveLength(some.length);
  });

  test('each of its own type', () => {
    const distinct = parsePage(numbered((index) => `<x-${index}></x-${index}>`));
    expect(distinct.querySelectorAll('body > :only-of-type')).toHaveLength(SIBLINGS);
  });
});

test.each([
  [`i ${'div '.repeat(12)}`, 0],
  ['div '.repeat(500), 1],
  [`:has(${'div '.repeat(499)}:lang(en))`, 2],
  [`:has(:lang(fr))${' > *'.repeat(499)}`, 0],
])('many steps on 500 nested elements, %#', (selector, count) => {
  const page = parsePage(`<html lang=en>${'<div>'.repeat(500)}`);
  expect(page.querySelectorAll(selector)).toHaveLength(count);
});

test('each of many comments finds the elements around it', () => {
  const { childNodes } = parsePage(`<b></b>${'<!>'.repeat(2e6)}<i></i>`).body;
  const [b, i] = [childNodes[0], childNodes.at(-1)];
  const between = childNodes.filter(
    (node) => node.previousElementSibling === b && node.nextElementSibling === i,
  );
  expect(between.length).toBe(2e6);
});

test('a long phrase that nearly matches everywhere, in pieces of a deep text', () => {
  const page = parsePage(`${'<div>'.repeat(500)}${`${'a'.repeat(5000)}<br>`.repeat(4000)}b`);
  const half = 'a'.repeat(7000);
  expect(page.querySelectorAll(`:contains(${half}b${half})`)).toEqual([]);
  expect(page.querySelectorAll(`div:contains(${half}b)`)).toHaveLength(500);
});

test.each([
  ['text', 'A'.repeat(2e7)],
  ['elements', '<br>'.repeat(3e6)],
])('closest does not read the %s of each ancestor again', (_, content) => {
  const innermost = parsePage(`${'<div>'.repeat(500)}<p>${content}`).querySelector('p');
  for (let turn = 0; turn < 3; turn++)
    expect(innermost.closest(`:icontains(aa${turn})`)).toBeNull();
});

test('a long value is read once for all its descendants', () => {
  const long = '&amp; '.repeat(500_000);
  const page = parsePage(`<b class="${long}" lang="${long}">${'<p>x'.repeat(100_000)}`);
  expect(page.querySelectorAll('.a, .a *, :lang(en)')).toEqual([]);
  expect(page.querySelectorAll('[class$="& "] p')).toHaveLength(100_000);
});

test.each([
  ['text', `parsePage('<'.repeat(3e7)).body.innerHTML.length`, 12e7],
  ['a value', `parsePage('<p a="' + '&'.repeat(11e7) + '">').body.innerHTML`, 'string-too-long'],
  ['classes', `parsePage('<p class="' + 'Aé '.repeat(3e7) + 'b">').querySelector('.B').start`, 0],
  ['a phrase', `parsePage('É&amp;'.repeat(15e6) + 'x').querySelector(':icontains(é&X)').start`, 0],
  ['nodes', `parsePage('x<!>'.repeat(1.9e6)).body.childNodes.length`, 3.8e6],
  ['tags', `parsePage('<p>'.repeat(3e7))`, 'tree-too-large'],
  [
    'matches',
    `parsePage('<p>'.repeat(3.9e6)).querySelectorAll('p ~ :nth-last-child(n)').length`,
    3.9e6 - 1,
  ],
])('a huge page of %s fits the heap', LARGE, async (_, expression, outcome) => {
  expect(await underHeapCap(expression, { from: 'taglex/page' })).toEqual(
    typeof outcome === 'string' ? { refused: outcome } : outcome,
  );
});
