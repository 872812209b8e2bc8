import { expect, test } from 'vitest';
import { describeGroup, describeTargets, matrixCell } from '../../bench/report.js';

function links(...rows) {
  return {
    job: 'links',
    form: 'bytes',
    rows: rows.map(([contender, score, found = 100]) => ({ contender, score, found })),
  };
}

test('a contender that found far more or far less than taglex is flagged', () => {
  const group = links(['taglex', 9], ['parse5', 1, 95], ['go', 1, 50], ['regex', 1, 200]);
  const lines = describeGroup(group).split('\n').slice(1);
  expect(lines.map((line) => line.includes('FAR OFF'))).toEqual([false, false, true, true]);
});

test('a target is judged against the peer that it names', () => {
  const against = (score) =>
    describeTargets([links(['taglex', 160], ['go', 80], ['baseline', score])]);
  expect(against(128)).toContain('| baseline | 1.25 | 1.25 | met |');
  expect(against(160)).toContain('| baseline | 1.25 | 1.00 | missed |');
  expect(describeTargets([links(['taglex', 160], ['go', 80])])).toBe('');
});

test('the matrix compares with the fastest JavaScript peer that did the same work', () => {
  const others = [
    ['go', 90],
    ['regex', 90],
    ['tag-soup', 60, 10],
  ];
  expect(matrixCell(links(['taglex', 120], ['parse5', 10], ['htmlparser2', 30], ...others))).toBe(
    '4.0',
  );
  expect(matrixCell(links(['taglex', 90], ...others))).toBe('**1.5**?');
});
