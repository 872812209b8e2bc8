import { isDeepStrictEqual } from 'node:util';
import { createLocator } from 'taglex';
import { findParseErrors } from 'taglex/parse-errors';
import { describe, expect, test } from 'vitest';
import { tokenizerCases } from '../support/outside-data.js';

const cases = tokenizerCases();

/** The Standard had this one error for every `<?`, before it had processing instructions. */
const RETIRED = 'unexpected-question-mark-instead-of-tag-name';
const BAD_START = 'invalid-first-character-of-processing-instruction-target';

/** What takes its place, by the case's input. */
const SUPERSEDED = new Map([
  ['<?namespace>', []],
  ['<?foo-->', []],
  ...['', ...'ABYZabyz'].map((target) => [
    `<?${target}`,
    [{ code: 'eof-in-processing-instruction', line: 1, col: 3 + target.length }],
  ]),
  ...[...'\0\t\n\v\f\r !"&\'-/019<=>?@`{\u{100000}', '\r\n', '\r\n\n', ' \0'].map((first) => [
    `<?${first}`,
    [{ code: BAD_START, line: 1, col: 3 }],
  ]),
]);

function expectedOf({ input, errors }) {
  const kept = errors.filter(({ code }) => code !== RETIRED);
  if (kept.length === errors.length) return errors;
  const isEarlier = ({ code }) => code.endsWith('-in-input-stream');
  return [
    ...kept.filter(isEarlier),
    ...SUPERSEDED.get(input),
    ...kept.filter((e) => !isEarlier(e)),
  ];
}

/** The suite's columns count neither what `readCases` puts before an input, nor its longer name for `xmp`. */
function errorsOf({ html, options, skipped, state }, asInput, original) {
  const opener = state === 'CDATA section state' ? '<![CDATA['.length : 0;
  const from = skipped ? html.indexOf('>') + 1 : opener;
  const locate = createLocator(original);
  return findParseErrors(asInput(html), options).map(({ code, start }) => {
    const before = html.slice(from, start);
    const written = original.includes('xmp') ? before.replace(/title|script/g, 'xmp') : before;
    const { line, column } = locate(written.length);
    return { code, line, col: column };
  });
}

describe.skipIf(cases.length === 0)("the errors of html5lib's tokenizer suite", () => {
  test('processing instructions have changed those of 38 cases', () => {
    const changed = cases.filter(({ errors }) => errors.some(({ code }) => code === RETIRED));
    expect(changed).toHaveLength(38);
    expect(new Set(changed.map(({ input }) => input))).toEqual(new Set(SUPERSEDED.keys()));
  });

  test.each([
    ['strings', (html) => html],
    ['bytes', (html) => (html.isWellFormed() ? Buffer.from(html) : html)],
  ])('are found in %s, at their lines and columns', (_, asInput) => {
    const failures = cases.flatMap((each) =>
      each.runs
        .map((run) => ({
          html: run.html,
          expected: expectedOf(each),
          actual: errorsOf(run, asInput, each.input),
        }))
        .filter(({ expected, actual }) => !isDeepStrictEqual(actual, expected)),
    );
    expect(failures).toEqual([]);
  });
});
