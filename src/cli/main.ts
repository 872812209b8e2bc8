#!/usr/bin/env node

import { createRequire } from 'node:module';
import { getSystemErrorMap } from 'node:util';
import { HELP, parseArguments, type Request } from './arguments.js';
import { formatResults } from './format.js';
import { listPages, type Page } from './pages.js';
import { readResults } from './results.js';
import { ExitCode, Terminal } from './terminal.js';

/** Results are formatted this many at a time, which bounds the size of a string. */
const RESULTS_PER_WRITE = 10_000;

const terminal = new Terminal();

async function main(args: string[]): Promise<void> {
  let request: ReturnType<typeof parseArguments>;
  try {
    request = parseArguments(args);
  } catch (error) {
    terminal.complain((error as Error).message);
    process.stderr.write('Run taglex --help for the usage.\n');
    process.exitCode = ExitCode.BadCommandLine;
    return;
  }
  if (request === 'help') return terminal.write(HELP);
  if (request === 'version') {
    return terminal.write(`${createRequire(import.meta.url)('taglex/package.json').version}\n`);
  }
  const pages = listPages(request);
  for (const [index, page] of pages.entries()) {
    const isTyped = page.name === '-' && process.stdin.isTTY;
    terminal.setStatus(isTyped ? '' : `Reading ${index + 1} of ${pages.length}: ${page.name}`);
    try {
      await printPage(page, request);
    } catch (error) {
      terminal.complain(explain(error as Error, request), page.name);
      process.exitCode = ExitCode.Failure;
    }
  }
  terminal.setStatus('');
}

async function printPage(page: Page, { command, format, options }: Request): Promise<void> {
  const { name, baseUrl } = page;
  const onWarning = ({ message }: { message: string }): void => terminal.complain(message, name);
  let isFirst = true;
  await readResults(
    command,
    await page.open(),
    { ...options, baseUrl, onWarning },
    async (results) => {
      for (let start = 0; start < results.length; start += RESULTS_PER_WRITE) {
        await terminal.write(
          formatResults(format, name, results.slice(start, start + RESULTS_PER_WRITE), isFirst),
        );
        isFirst = false;
      }
    },
  );
}

function explain(error: NodeJS.ErrnoException, request: Request): string {
  if (error.name === 'TimeoutError') {
    return `Timed out after ${request.timeoutSeconds} s. --timeout sets the limit.`;
  }
  // `fetch` says only that it failed, and keeps the reason in the cause.
  if (error.cause instanceof Error) return `${error.message}: ${explain(error.cause, request)}`;
  if (error instanceof AggregateError) return explain(error.errors[0], request);
  return getSystemErrorMap().get(error.errno ?? 0)?.[1] ?? error.message;
}

await main(process.argv.slice(2));
