#!/usr/bin/env node

import { createRequire } from 'node:module';
import '../kernel/use-whole.js';
import { HELP, parseArguments, type Request } from './arguments.js';
import { explain } from './explain.js';
import { printPages } from './print.js';
import { ExitCode, Terminal } from './terminal.js';

const terminal = new Terminal();

async function main(args: string[]): Promise<void> {
  let request: ReturnType<typeof parseArguments>;
  try {
    request = parseArguments({ args, isOnTerminal: process.stdout.isTTY === true });
    if (typeof request === 'object') await checkSelectors(request);
  } catch (error) {
    terminal.complain((error as Error).message);
    process.stderr.write('Run taglex --help for the usage.\n');
    process.exitCode = ExitCode.BadCommandLine;
    return;
  }
  if (request === 'help') return terminal.write([HELP]);
  if (request === 'version') {
    return terminal.write([`${createRequire(import.meta.url)('taglex/package.json').version}\n`]);
  }
  const run = 'run' in request.command ? printPages : (await import('./check/run.js')).checkSite;
  try {
    await run(request, terminal);
  } catch (error) {
    terminal.fail(explain(error, request));
  }
  terminal.setStatus('');
}

/** A wrong one is a fault of the command line, and not of each input. */
async function checkSelectors({ command, operand, flags }: Request): Promise<void> {
  for (const selector of [command.operand && operand, flags.select, flags.exclude])
    if (selector !== undefined) (await import('../selectors/index.js')).compileSelector(selector);
}

await main(process.argv.slice(2));
await terminal.flush();
