// Three properties, each with inputs of its own kind besides the fuzzer's. Each gives its faults.

import * as fc from 'fast-check';
import { extractMarkdown } from 'taglex/content';
import { attackSoup } from '../support/content-soup.js';
import { baitedSoup, defused, holdCode } from '../support/defusing.js';
import { checkHarmless } from '../support/markdown-judge.js';
import { outcomesOf, REFUSAL, repetitivePage } from '../support/small-pages.js';
import { isRefused } from './content.js';

/** The most that is honest: each line feed of code, in quotes, takes their 40 characters of indentation. */
const MULTIPLE = 50;
const SLOW_MS = 3000;

const sample = (arbitrary, seed, numRuns) =>
  fc.sample(arbitrary, { seed, numRuns, unbiased: true });

async function staysSmall(seed) {
  const faults = [];
  for (const page of await sample(repetitivePage, seed, 2)) {
    const result = await outcomesOf(page).catch(({ stderr }) => stderr.slice(0, 300));
    const isSmall = (outcome) => REFUSAL.test(outcome) || outcome < MULTIPLE * result.size;
    if (!(result.longestTime < SLOW_MS && Object.values(result.outcomes).every(isSmall)))
      faults.push({ page, result });
  }
  return faults;
}

async function leavesNoCode(seed, pages, tab) {
  const baited = await sample(baitedSoup, seed, 2000);
  const cases = [...baited, ...pages.map((html, at) => [html + baited[at][0], baited[at][1]])];
  // `DOMParser` runs no scripts. The string travels as JSON, which keeps lone surrogates.
  const outputs = cases.map(([html, edits]) => defused(html, edits, { scripting: false }) ?? '');
  const verdicts = await tab.evaluate(`(${holdCode})(${JSON.stringify(outputs)})`);
  return cases.filter((_, at) => verdicts[at]);
}

async function writesHarmlessMarkdown(seed, pages) {
  return [...(await sample(attackSoup, seed, 1000)), ...pages].filter((html, at) => {
    if (isRefused(html)) return false;
    try {
      checkHarmless(extractMarkdown(html, { main: at % 4 === 0, links: at % 5 > 0 }));
      return false;
    } catch {
      return true;
    }
  });
}

export const PROPERTIES = { staysSmall, leavesNoCode, writesHarmlessMarkdown };
