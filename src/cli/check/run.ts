// `taglex check`. docs/checking-links.md has its rules.

import type { Request } from '../arguments.js';
import { explain } from '../explain.js';
import { WEB_ADDRESS } from '../pages.js';
import { ExitCode, type Terminal } from '../terminal.js';
import { checkFolder } from './folder.js';
import { Ledger } from './ledger.js';
import { PRINTERS, summaryOf } from './output.js';

const LOGIN = /(?<=^https?:\/\/)[^/?#]*@/i;

export async function checkSite(request: Request, terminal: Terminal): Promise<void> {
  const { inputs, format, flags } = request;
  const ledger = new Ledger();
  // Node's modules for the network take a while to load, and a folder needs none.
  const check = WEB_ADDRESS.test(inputs[0])
    ? (await import('./crawl.js')).checkAddress
    : checkFolder;
  try {
    await check(request, ledger, terminal);
  } catch (error) {
    return terminal.fail(explain(error, request), inputs[0].replace(LOGIN, ''));
  }
  terminal.setStatus('');
  const [first] = ledger.findings();
  if (first !== undefined) process.exitCode = ExitCode.Failure;
  await terminal.write(PRINTERS[format](ledger.findings()));
  const summary = summaryOf(ledger, flags.external === true);
  if (format === 'table') return terminal.write([summary]);
  await terminal.flush();
  process.stderr.write(summary);
}
