// npm run bench -- [options] [folder or input name]...

import { writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { drawChart } from './chart.js';
import { findInput, INPUTS } from './inputs.js';
import { JOBS } from './jobs.js';
import { MISSING_PEERS, measure } from './processes.js';

const USAGE = `Usage: npm run bench -- [options] [folder or input]...
  --matrix       every input, against each job's main peer, as one table
  --jobs <a,b>   of ${Object.keys(JOBS).join(', ')}
  --rounds <n>   measure in turn this often, and keep each one's best (default: 1)
  --time <ms>    for each measurement (default: 500)
  --chart <svg>  draw the results
Inputs: ${Object.keys(INPUTS).join(', ')}`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    matrix: { type: 'boolean' },
    jobs: { type: 'string', default: Object.keys(JOBS).join() },
    rounds: { type: 'string', default: '1' },
    time: { type: 'string', default: '500' },
    chart: { type: 'string' },
    help: { type: 'boolean' },
  },
});

function chooseInputs() {
  // npm runs scripts in the package's folder, and says where the user was.
  const from = process.env.INIT_CWD ?? '.';
  if (positionals.length > 0)
    return positionals.map((name) => (name in INPUTS ? name : resolve(from, name)));
  return values.matrix
    ? Object.keys(INPUTS).filter((name) => INPUTS[name].isAvailable !== false)
    : ['pages'];
}

function measureGroup(job, input, form) {
  const { title, contenders } = JOBS[job];
  const best = new Map();
  for (let round = 0; round < Number(values.rounds); round++) {
    for (const contender of values.matrix ? contenders.slice(0, 2) : contenders) {
      const result = measure({ contender, job, input, form, milliseconds: values.time });
      if (result?.speed > (best.get(contender)?.speed ?? 0))
        best.set(contender, { contender, ...result });
    }
  }
  return { job, title, input, form, rows: [...best.values()] };
}

function printGroup({ title, form, rows }) {
  console.log(`\n${`${title}, from ${form === 'bytes' ? form : 'a string'}`}`);
  for (const [index, { contender, speed, count, refusedPages }] of rows.entries()) {
    const ratio = index === 0 ? '' : `taglex is ${(rows[0].speed / speed).toFixed(1)}×`;
    const refused = refusedPages ? `  (threw on ${refusedPages} pages)` : '';
    const cells = [
      contender.padEnd(20),
      `${speed.toFixed(0)} MB/s`.padStart(10),
      ratio.padStart(17),
      `${count} found`.padStart(15),
    ];
    console.log(`  ${cells.join(' ')}${refused}`);
  }
}

function printStreamShare(groups) {
  const [whole, streamed] = ['links', 'linkStream'].map(
    (job) => groups.find((group) => group.job === job && group.form === 'bytes')?.rows[0].speed,
  );
  if (whole && streamed)
    console.log(
      `\nLinks from chunks run at ${(streamed / whole).toFixed(2)}× the speed of whole pages.`,
    );
}

function printMatrixRow(input, groups) {
  const ratios = (job) =>
    groups
      .filter((group) => group.job === job)
      .map(({ rows }) => (rows[0].speed / rows[1].speed).toFixed(1));
  console.log(
    `| ${findInput(input).title} | ${jobs.map((job) => ratios(job).join(' / ')).join(' | ')} |`,
  );
}

const jobs = values.jobs.split(',');
const inputs = chooseInputs();
const unknown = [
  ...jobs.filter((job) => !(job in JOBS)),
  ...inputs.filter(
    (name) => findInput(name).isAvailable === false || findInput(name).read().length === 0,
  ),
];
if (values.help || unknown.length > 0) {
  console.log(
    values.help ? USAGE : `Not a job, or without HTML files: ${unknown.join(', ')}\n${USAGE}`,
  );
  process.exit(values.help ? 0 : 2);
}

console.log(`Node ${process.versions.node}, ${cpus()[0]?.model}`);
if (values.matrix) {
  console.log('Times as fast as the main peer, from bytes / from a string.\n');
  console.log(`| Input | ${jobs.join(' | ')} |\n| --- |${' ---: |'.repeat(jobs.length)}`);
} else if (MISSING_PEERS.length > 0) {
  console.log(`Not installed, so left out: ${MISSING_PEERS.join(', ')}`);
}
for (const input of inputs) {
  if (!values.matrix) console.log(`\n== ${findInput(input).title} ==`);
  const groups = [];
  for (const job of jobs) {
    for (const form of JOBS[job].onlyBytes ? ['bytes'] : ['bytes', 'string']) {
      groups.push(measureGroup(job, input, form));
      if (!values.matrix) printGroup(groups.at(-1));
    }
  }
  if (values.matrix) printMatrixRow(input, groups);
  else printStreamShare(groups);
  if (values.chart) writeFileSync(values.chart, drawChart(groups));
}
