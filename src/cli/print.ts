// Runs a command on each page, and prints what it gives.

import type { Warning } from '../input/types.js';
import { isStyleSheet } from '../urls/sheet-file.js';
import type { UrlOptions } from '../urls/types.js';
import type { Invocation, Request } from './arguments.js';
import type { Command, Format } from './command.js';
import { explain } from './explain.js';
import { Formatter } from './format.js';
import { listPages, openPage, type Page } from './pages.js';
import { type Output, Recording, type Said } from './recording.js';
import type { Terminal } from './terminal.js';
import { inOrder, type Work, workersFor } from './threads.js';

/** A larger file is read when its turn comes, and printed as it is read. */
const LARGEST_RECORDED = 4 * 1024 * 1024;

export interface PrintBrief {
  readonly invocation: Invocation;
  readonly pages: readonly Page[];
}

export async function printPages(request: Request, terminal: Terminal): Promise<void> {
  const pages = listPages(request);
  const workers = workersFor(pages);
  const brief: PrintBrief = { invocation: request.invocation, pages };
  const record = workers > 0 ? recorderOf(pages, request) : async () => undefined;
  for await (const [index, recorded] of inOrder(pages.length, record, workers, brief)) {
    const page = pages[index];
    const isTyped = page.name === '-' && process.stdin.isTTY;
    terminal.setStatus(isTyped ? '' : `Reading ${index + 1} of ${pages.length}: ${page.name}`);
    if (recorded === undefined) await printPage(page, request, terminal);
    else await Recording.play(recorded, page.name, terminal);
  }
}

/** Its result is undefined for a page that has to wait for its turn. */
export function recorderOf(pages: readonly Page[], request: Request): Work<Said[] | undefined> {
  return async (index) => {
    if ((pages[index].size ?? Infinity) > LARGEST_RECORDED) return undefined;
    const recording = new Recording();
    await printPage(pages[index], request, recording);
    return recording.finish();
  };
}

export function optionsFor(page: Page, { options }: Request, output: Output): UrlOptions {
  // --content-type is for the pages, and would hide the URLs of the style sheets among them.
  const staysSheet = isStyleSheet(page) && !isStyleSheet(options);
  // Adding to a spread gives each object a shape of its own in V8, which slows all who read it.
  return Object.assign({}, options, {
    baseUrl: page.baseUrl,
    contentType: staysSheet ? page.contentType : (options.contentType ?? page.contentType),
    onWarning: ({ message }: Warning) => output.complain(message, page.name),
  });
}

async function printPage(page: Page, request: Request, output: Output): Promise<void> {
  const { operand, flags, invocation } = request;
  const command = request.command as Command;
  const format = request.format as Format;
  const formatter = new Formatter(command, page.name, invocation.isOnTerminal);
  const mayStall = page.size === undefined;
  try {
    if (mayStall) await output.flush();
    await command.run({
      source: await openPage(page, request),
      options: optionsFor(page, request, output),
      operand,
      flags,
      format,
      onText: format === 'plain' ? undefined : (text) => formatter.hear(text),
      async print(results) {
        await output.write(formatter.pieces(format, results));
        if (mayStall) await output.flush();
      },
    });
  } catch (error) {
    output.fail(explain(error, request), page.name);
  }
}
