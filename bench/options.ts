// The command line of the benchmark.

import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { CONTENDERS, type ContenderName } from './contenders.js';
import { findInput, INPUTS } from './inputs.js';
import { FORMS, JOBS, type JobName } from './jobs.js';

const JOB_NAMES = Object.keys(JOBS) as JobName[];
const CONTENDER_NAMES = Object.keys(CONTENDERS) as ContenderName[];

const USAGE = `Usage: npm run bench -- [options] [folder or input]...
  --targets           only the jobs with a target, against the peer that it names
  --against <git ref> build that commit, and time it in turn with this one
  --matrix            every input, against each job's best JavaScript peer, as one table
  --jobs <a,b>        of ${JOB_NAMES.join(', ')}
  --contenders <a,b>  of ${CONTENDER_NAMES.join(', ')}
                      (taglex stands for all of its entry points)
  --forms <a,b>       of ${FORMS.join(', ')}
  --rounds <n>        measure in turn this often, and keep each one's best (default: 1)
  --time <ms>         for each measurement (default: 500)
  --chart <svg>       draw the main jobs
Inputs: ${Object.keys(INPUTS).join(', ')}
To measure again without building: node dist-bench/bench/run.js [options]`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    targets: { type: 'boolean' },
    against: { type: 'string' },
    matrix: { type: 'boolean' },
    jobs: { type: 'string' },
    contenders: { type: 'string' },
    forms: { type: 'string' },
    rounds: { type: 'string', default: '1' },
    time: { type: 'string', default: '500' },
    chart: { type: 'string' },
    help: { type: 'boolean' },
  },
});

function refuse(problem: string): never {
  console.error(`${problem}\n${USAGE}`);
  process.exit(2);
}

function choose<Name extends string>(list: string | undefined, names: readonly Name[]): Name[] {
  if (list === undefined) return [...names];
  return list
    .split(',')
    .map((word) => names.find((name) => name === word) ?? refuse(`Unknown name: ${word}`));
}

function positive(text: string): number {
  return Number(text) > 0 ? Number(text) : refuse(`Not a positive number: ${text}`);
}

/** npm runs scripts in the package's folder, and says where the user was. */
function fromUser(path: string): string {
  return resolve(process.env.INIT_CWD ?? '.', path);
}

function checkedInput(word: string): string {
  const name = Object.hasOwn(INPUTS, word) ? word : fromUser(word);
  const { isAvailable, read } = findInput(name);
  return isAvailable !== false && read().length > 0 ? name : refuse(`No HTML files in ${word}`);
}

function chooseInputs(): string[] {
  if (positionals.length > 0) return positionals.map(checkedInput);
  if (!values.matrix) return ['pages'];
  return Object.keys(INPUTS).filter((name) => INPUTS[name].isAvailable !== false);
}

if (values.help) {
  console.log(USAGE);
  process.exit(0);
}

export const options = {
  onlyTargets: values.targets === true,
  against: values.against,
  isMatrix: values.matrix === true,
  jobs: choose(values.jobs, JOB_NAMES),
  // Against an earlier commit, peers take part only if they are named.
  contenders: choose(
    values.contenders ?? (values.against && !values.targets ? 'taglex' : undefined),
    CONTENDER_NAMES,
  ),
  forms: choose(values.forms, FORMS),
  rounds: positive(values.rounds),
  milliseconds: positive(values.time),
  chartPath: values.chart && fromUser(values.chart),
  inputs: chooseInputs(),
};
