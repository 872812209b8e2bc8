// Import plus first call, each time in a new process.
// Usage: node dist-bench/bench/startup.js [rounds]

import { execFileSync } from 'node:child_process';
import { median } from './median.js';
import { inProject } from './project.js';

const FIRST_CALLS: Record<string, string> = {
  taglex: "library.tokenize('<a href=/>x &amp; y</a>')",
  htmlparser2: "new library.Parser({}).end('<a href=/>x &amp; y</a>')",
};

function timeStartup(name: string): Record<string, number> {
  const script = `
    const start = performance.now();
    const library = await import('${name}');
    const imported = performance.now();
    ${FIRST_CALLS[name]};
    const end = performance.now();
    console.log(JSON.stringify({ import: imported - start, call: end - imported, total: end - start }));`;
  const args = ['--input-type=module', '-e', script];
  return JSON.parse(
    execFileSync(process.execPath, args, { cwd: inProject('.'), encoding: 'utf8' }),
  );
}

const names = Object.keys(FIRST_CALLS);
// The two take turns, so that a change in the machine's load falls on both.
const rounds = Array.from({ length: Number(process.argv[2] ?? 31) }, () => names.map(timeStartup));

console.log(`Node ${process.versions.node}, medians of ${rounds.length} processes`);
const [ownTotal, peerTotal] = names.map((name, index) => {
  const [importing, calling, total] = ['import', 'call', 'total'].map((part) =>
    median(rounds.map((round) => round[index][part])),
  );
  const parts = `import ${importing.toFixed(1)}, first call ${calling.toFixed(1)}`;
  console.log(`${name.padEnd(12)} ${total.toFixed(1)} ms (${parts})`);
  return total;
});
console.log(`taglex takes ${(ownTotal / peerTotal).toFixed(2)}× the time of htmlparser2`);
