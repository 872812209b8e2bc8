// Usage: npm run bench:chromium -- [input set or folder] [milliseconds for each measurement]

import { launchChromium } from '../test/support/chromium.js';
import { findInput } from './inputs.js';
import { FORMS, type Form, type JobName } from './jobs.js';
import { bundle } from './page/bundle.js';
import { fileHandler, listen } from './page/serve.js';
import type { Entrant, Task, Timing } from './page/time-job.js';
import { inProject } from './project.js';

const PEERS: [JobName, Entrant[]][] = [
  ['cursor', ['htmlparser2']],
  ['tokens', ['htmlparser2']],
  ['links', ['htmlparser2', 'dom-parser']],
];

const [inputName = 'pages', duration = 1500] = process.argv.slice(2);
const input = findInput(inputName);
if (input.isAvailable === false) throw new Error(`The input ${inputName} is not on this machine.`);
const pages = input.read();
const allBytes = Buffer.concat(pages);

const files = await bundle({
  stdin: {
    contents:
      "export { timeJob } from './page/time-job.js'; export { peerInput } from './work/input.js'",
    resolveDir: inProject('bench'),
  },
  format: 'esm',
});
files.set('index.html', '<!doctype html>').set('pages', allBytes);

interface Request extends Omit<Task, 'pages'> {
  script: string;
  lengths: number[];
  encoding: string | undefined;
  form: Form;
}

/** Runs in the browser. */
async function timeInPage({ script, lengths, encoding, form, ...task }: Request): Promise<Timing> {
  const { peerInput, timeJob } = await import(script);
  peerInput.decoder = new TextDecoder(encoding);
  const buffer = await (await fetch('/pages')).arrayBuffer();
  let end = 0;
  const bytes = lengths.map((length) => {
    end += length;
    return new Uint8Array(buffer, end - length, length);
  });
  const pages = form === 'bytes' ? bytes : bytes.map((page) => peerInput.decoder.decode(page));
  return timeJob({ ...task, pages });
}

const server = await listen(fileHandler(files));
const browser = await launchChromium();

/** In a tab of its own, so that no contender inherits another's heap or compiled code. */
async function speedOf(contender: Entrant, job: JobName, form: Form): Promise<number> {
  const tab = await browser.newPage();
  await tab.goto(server.url);
  const { milliseconds } = await tab.evaluate(timeInPage, {
    script: '/stdin.js',
    lengths: pages.map((page) => page.length),
    encoding: input.encoding,
    milliseconds: Number(duration),
    contender,
    job,
    form,
  });
  await tab.close();
  return allBytes.length / milliseconds / 1000;
}

try {
  console.log(`Chromium ${browser.version()}, ${input.title}, in MB/s`);
  for (const [job, peers] of PEERS) {
    for (const form of FORMS) {
      const ownSpeed = await speedOf('taglex', job, form);
      const cells = [`${job} from ${form}`.padEnd(18), `taglex ${ownSpeed.toFixed(0).padStart(5)}`];
      for (const peer of peers) {
        const speed = await speedOf(peer, job, form);
        cells.push(`${peer} ${speed.toFixed(0).padStart(4)} (${(ownSpeed / speed).toFixed(1)}×)`);
      }
      console.log(cells.join('   '));
    }
  }
} finally {
  await browser.close();
  server.close();
}
