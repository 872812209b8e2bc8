import { tokenize } from 'taglex';
import { observeAll } from './entry-points.js';
import { failureOfFirstCall } from './first-call.js';
import { findFailures } from './html5lib-tokenizer.js';

async function gather() {
  const failure = failureOfFirstCall();
  if (failure !== null) return { failure };
  const cases = await (await fetch('/cases.json')).json();
  const asBytes = (html, options) =>
    html.isWellFormed() ? tokenize(new TextEncoder().encode(html), options) : undefined;
  return {
    observed: await observeAll(),
    suite: {
      caseCount: cases.length,
      failures: [tokenize, asBytes].flatMap((run) => findFailures(cases, run)),
    },
  };
}

export function makeReport() {
  return gather().catch((error) => ({ crash: `${error}\n${error.stack}` }));
}
