#!/usr/bin/env node

import { createRequire } from 'node:module';
import { getSystemErrorMap } from 'node:util';
import '../kernel/use-whole.js';
import type { Warning } from '../input/types.js';
import { HELP, parseArguments, type Request } from './arguments.js';
import { Formatter } from './format.js';
import { listPages, type Page } from './pages.js';
import { ExitCode, Terminal } from './terminal.js';

const terminal = new Terminal();

async function main(args: string[]): Promise<void> {
  let request: ReturnType<typeof parseArguments>;
  try {
    request = parseArguments(args);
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

/** A wrong one is a fault of the command line, and not of each input. */
async function checkSelectors({ command, operand, flags }: Request): Promise<void> {
  for (const selector of [command.operand && operand, flags.select, flags.exclude])
    if (selector !== undefined) (await import('../selectors/index.js')).compileSelector(selector);
}

async function printPage(page: Page, request: Request): Promise<void> {
  const { command, operand, flags, format, options } = request;
  const { name, baseUrl, isOnDisk } = page;
  const formatter = new Formatter(command, name);
  if (!isOnDisk) await terminal.flush();
  await command.run({
    source: await page.open(),
    // Adding to a spread gives each object a shape of its own in V8, which slows all who read it.
    options: Object.assign({}, options, {
      baseUrl,
      contentType: options.contentType ?? page.contentType,
      onWarning: ({ message }: Warning) => terminal.complain(message, name),
    }),
    operand,
    flags,
    format,
    onText: format === 'plain' ? undefined : (text) => formatter.hear(text),
    async print(results) {
      await terminal.write(formatter.pieces(format, results));
      if (!isOnDisk) await terminal.flush();
    },
  });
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
await terminal.flush();
