// npm run bench -- [options] [folder or input name]...

import { writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { drawChart } from './chart.js';
import { CONTENDERS, type ContenderName } from './contenders.js';
import { findInput } from './inputs.js';
import { type Form, JOBS, type JobName } from './jobs.js';
import { options } from './options.js';
import { canTake, measure, prepare } from './processes.js';
import {
  describeGroup,
  describeTargets,
  MATRIX_LEGEND,
  matrixCell,
  tableHead,
  tableRow,
} from './report.js';
import type { Group, Row } from './results.js';

function formsOf(job: JobName): Form[] {
  const { onlyBytes, target } = JOBS[job];
  return options.forms.filter((form) =>
    options.onlyTargets ? target?.[form] !== undefined : form === 'bytes' || !onlyBytes,
  );
}

function isChosen(job: JobName, contender: ContenderName): boolean {
  const { kind } = CONTENDERS[contender];
  const isNamed = options.contenders.includes(contender);
  if (kind === 'taglex') return isNamed || options.contenders.includes('taglex');
  if (options.onlyTargets) return isNamed && contender === JOBS[job].target?.peer;
  return isNamed && (kind === 'javascript' || !options.isMatrix);
}

function chosenFor(job: JobName): ContenderName[] {
  const chosen = JOBS[job].contenders.filter((contender) => isChosen(job, contender));
  return options.against === undefined || JOBS[job].isNew ? chosen : [...chosen, 'baseline'];
}

function prepareContenders(): Set<ContenderName> {
  const ready = new Set(jobs.flatMap(chosenFor));
  for (const contender of ready) {
    const lack = prepare(contender);
    if (lack === undefined) continue;
    console.log(`${contender} is left out: ${lack}.`);
    ready.delete(contender);
  }
  return ready;
}

function measureGroup(job: JobName, input: string, form: Form): Group {
  const cells = chosenFor(job)
    .map((contender) => ({ contender, job, input, form, milliseconds: options.milliseconds }))
    .filter((cell) => ready.has(cell.contender) && canTake(cell));
  const best = new Map<ContenderName, Row>();
  for (let round = 0; round < options.rounds; round++) {
    for (const cell of cells) {
      const { contender } = cell;
      const result = measure(cell);
      if (result === undefined) {
        console.log(`${contender} failed at ${job} on ${input}.`);
        process.exitCode = 1;
      } else if (result.score > (best.get(contender)?.score ?? 0)) {
        best.set(contender, { contender, ...result });
      }
    }
  }
  return { job, form, rows: [...best.values()] };
}

/** A row for each job, since there are more of them than of inputs. */
function runMatrix(): void {
  const titles = options.inputs.map((input) => findInput(input).title);
  console.log(`${MATRIX_LEGEND}\n\n${tableHead(['Job', ...titles])}`);
  for (const job of jobs) {
    const cells = options.inputs.map((input) =>
      formsOf(job)
        .map((form) => matrixCell(measureGroup(job, input, form)))
        .join(' / '),
    );
    console.log(tableRow([job, ...cells]));
  }
}

function runInput(input: string): void {
  console.log(`\n== ${findInput(input).title} ==`);
  const groups = [];
  for (const job of jobs) {
    for (const form of formsOf(job)) {
      const group = measureGroup(job, input, form);
      if (group.rows.length === 0) continue;
      console.log(`\n${describeGroup(group)}`);
      groups.push(group);
    }
  }
  console.log(`\n${describeTargets(groups)}`);
  if (options.chartPath) writeFileSync(options.chartPath, drawChart(groups));
}

const { bun, node } = process.versions;
console.log(`${bun ? `Bun ${bun}` : `Node ${node}`}, ${cpus()[0]?.model}`);
const jobs = options.jobs.filter((job) => formsOf(job).length > 0);
const ready = prepareContenders();
if (options.isMatrix) runMatrix();
else options.inputs.forEach(runInput);
