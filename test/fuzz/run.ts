// npm run fuzz -- [minutes] [first seed]

import { writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openDomParser } from '../support/chromium-tree.js';
import { checkAgainstOthers, checkForms } from './checks.js';
import { check as checkContent } from './content.js';
import { check as checkHast } from './hast.js';
import { sampleTrials } from './inputs.js';
import { check as checkPage } from './page.js';
import { check as checkParseErrors } from './parse-errors.js';
import { check as checkRewriter } from './rewriter.js';
import { PROPERTIES } from './safety.js';
import { check as checkUrls } from './urls.js';

const TRIALS_PER_SEED = 500;

const [minutes = 1, firstSeed = 1] = process.argv.slice(2).map(Number);
const deadline = Date.now() + minutes * 60_000;
const domParser = await openDomParser();
const outcomes = {};

async function runTrial(trial, previous, name) {
  try {
    const text = await checkForms(trial, previous.bytes);
    for (const check of [
      checkUrls,
      checkPage,
      checkContent,
      checkRewriter,
      checkHast,
      checkParseErrors,
    ])
      await check({ ...trial, text });
    return await checkAgainstOthers(text, trial.scripting, domParser);
  } catch (error) {
    const path = join(tmpdir(), `taglex-fuzz-${name}.html`);
    writeFileSync(path, trial.bytes);
    const settings = JSON.stringify({ sizes: trial.sizes, scripting: trial.scripting });
    console.error(`\n${path} ${settings}\n${error.stack.slice(0, 1500)}`);
    process.exitCode = 1;
    return 'failed';
  }
}

let seed = firstSeed;
for (; Date.now() < deadline; seed++) {
  // Should a trial hang, this line names its seed.
  if (process.stderr.isTTY) process.stderr.write(`\rSeed ${seed}`);
  const trials = await sampleTrials(seed, TRIALS_PER_SEED);
  for (const [index, trial] of trials.entries()) {
    const outcome = await runTrial(trial, trials.at(index - 1), `${seed}-${index}`);
    outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
  }
  const pages = trials.map(({ bytes }) => bytes.toString());
  for (const [name, findFaults] of Object.entries(PROPERTIES)) {
    for (const fault of await findFaults(seed, pages, domParser.tab)) {
      console.error(`\nSeed ${seed}, ${name}: ${JSON.stringify(fault).slice(0, 1500)}`);
      outcomes[`not ${name}`] = (outcomes[`not ${name}`] ?? 0) + 1;
      process.exitCode = 1;
    }
  }
}
await domParser.close();
console.log(`\nSeeds ${firstSeed} to ${seed - 1}`);
console.table(outcomes);
