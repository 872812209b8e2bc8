import { parseArgs } from 'node:util';
import { resolveOptions } from '../input/options.js';
import { parseAddress } from '../resolve/resolve.js';
import { planFor } from '../urls/plan.js';
import type { UrlOptions } from '../urls/types.js';
import { siteAddressOf } from './check/site-address.js';
import { type Flags, FORMATS, type Format, type Usage } from './command.js';
import { COMMANDS, check } from './commands/index.js';
import { isFolder } from './folders.js';

const USAGES = Object.entries(COMMANDS).map(([name, { operand, summary }]) => [
  operand === undefined ? name : `${name} <${operand}>`,
  summary,
]);
const USAGE_WIDTH = Math.max(...USAGES.map(([usage]) => usage.length));

export const HELP = `Usage: taglex <command> [options] <input>...

Commands:
${USAGES.map(([usage, summary]) => `  ${usage.padEnd(USAGE_WIDTH)}   ${summary}`).join('\n')}

An input is a file, a folder (its HTML files, recursively), an http(s) address,
or - for standard input.

Options:
  --base <url>                the address of the page, or of the folder, to resolve URLs against
  --format <format>           table (the default on a terminal), jsonl (the default otherwise),
                              or plain: only the URL, the match, or the token as HTML;
                              for check also github: annotations for GitHub Actions
  --clean-urls                for check: the site serves x.html as x
  --external                  for check: request the links to other sites too
  --ignore <pattern>          for check: skip links that hold this; * is anything (may be repeated)
  --markup                    for check: report mistakes in the HTML too
  --max-pages <count>         for check: the most addresses of a site to request (default: 20000)
  --attribute <name>          for select: print this attribute in place of the text (may be repeated)
  --html                      for select: print the outer HTML in place of the text
  --main                      for text and markdown: only the page's main content
  --select <selector>         for text and markdown: only the elements that match
  --exclude <selector>        for text and markdown: leave out the elements that match
  --no-links, --no-images     for markdown: keep only the text of links, or leave out images
  --url-attribute <name>      for urls and check: a further attribute that holds URLs (may be repeated)
  --content-type <header>     the Content-Type that the pages came with
  --encoding <label>          the encoding of pages without a byte-order mark, whatever they declare
  --default-encoding <label>  the encoding of pages that declare none (default: utf-8)
  --scripting                 read <noscript> as text, as a browser that runs scripts does
  --max-token-size <bytes>    refuse a page with a larger token (default: 128 MiB)
  --max-items <count>         refuse a page with more links or other items (default: 4 million)
  --timeout <seconds>         for each address (default: 30)
  -h, --help
  -v, --version

Exit code: 0 if all is well, 1 if an input could not be read or check found something,
2 for a wrong command line.
`;

/** Timers overflow a little past 24 days. */
const LONGEST_TIMEOUT = 2_000_000;

const USUAL_MAX_PAGES = 20_000;

/** All that a `Request` depends on, for making it again in another thread. */
export interface Invocation {
  readonly args: string[];
  readonly isOnTerminal: boolean;
}

export interface Request {
  invocation: Invocation;
  command: Usage;
  operand: string;
  flags: Flags;
  inputs: string[];
  format: Format | 'github';
  timeoutSeconds: number;
  maxPages: number;
  options: UrlOptions & { baseUrl: string | undefined };
}

/** Throws an error whose message says what is wrong with the command line. */
export function parseArguments(invocation: Invocation): Request | 'help' | 'version' {
  const { values, positionals } = parseArgs({
    args: invocation.args,
    allowPositionals: true,
    options: {
      base: { type: 'string' },
      'url-attribute': { type: 'string', multiple: true },
      format: { type: 'string' },
      attribute: { type: 'string', multiple: true },
      html: { type: 'boolean' },
      main: { type: 'boolean' },
      select: { type: 'string' },
      exclude: { type: 'string' },
      'no-links': { type: 'boolean' },
      'no-images': { type: 'boolean' },
      'clean-urls': { type: 'boolean' },
      external: { type: 'boolean' },
      ignore: { type: 'string', multiple: true },
      markup: { type: 'boolean' },
      'max-pages': { type: 'string' },
      'content-type': { type: 'string' },
      encoding: { type: 'string' },
      'default-encoding': { type: 'string' },
      scripting: { type: 'boolean' },
      'max-token-size': { type: 'string' },
      'max-items': { type: 'string' },
      timeout: { type: 'string', default: '30' },
      help: { type: 'boolean', short: 'h' },
      version: { type: 'boolean', short: 'v' },
    },
  });
  if (values.help) return 'help';
  if (values.version) return 'version';
  const [name, ...inputs] = positionals;
  const command = COMMANDS[oneOf('the command', name, Object.keys(COMMANDS))];
  const operand = command.operand === undefined ? '' : inputs.shift();
  if (operand === undefined) throw new Error(`Expected a ${command.operand} after ${name}`);
  const isCheck = command === check;
  if (isCheck && (inputs.length !== 1 || inputs[0] === '-'))
    throw new Error('Expected one folder or address after check');
  if (inputs.length === 0 && process.stdin.isTTY) {
    throw new Error('Expected a file, a folder, an address, or - for standard input');
  }
  if (inputs.indexOf('-') !== inputs.lastIndexOf('-')) {
    throw new Error('Expected - for standard input only once');
  }
  checkFlags(values, command);
  const options = {
    baseUrl: isCheck ? siteAddressOf(inputs[0], values.base) : parseAddress(values.base),
    attributes: values['url-attribute'],
    contentType: values['content-type'],
    encoding: values.encoding,
    defaultEncoding: values['default-encoding'],
    scripting: values.scripting,
    maxTokenSize: limit('--max-token-size', values['max-token-size']),
    maxItems: limit('--max-items', values['max-items']),
  };
  // A bad label is a fault of the command line, not of each input.
  resolveOptions(options);
  if (options.attributes !== undefined) planFor(options.attributes);
  const formats = isCheck ? ([...FORMATS, 'github'] as const) : FORMATS;
  const format = values.format ?? defaultFormat(command, inputs, invocation);
  return {
    invocation,
    command,
    operand,
    flags: values,
    inputs: inputs.length === 0 ? ['-'] : inputs,
    format: oneOf('--format', format, formats),
    maxPages: limit('--max-pages', values['max-pages']) ?? USUAL_MAX_PAGES,
    timeoutSeconds: Math.min(positive('--timeout', values.timeout), LONGEST_TIMEOUT),
    options,
  };
}

function checkFlags(flags: Flags, command: Usage): void {
  for (const flag of Object.keys(flags) as (keyof Flags)[]) {
    const takers = Object.keys(COMMANDS).filter((name) => COMMANDS[name].flags?.includes(flag));
    if (takers.length > 0 && !command.flags?.includes(flag))
      throw new Error(`Expected --${flag} only with ${takers.join(' or ')}`);
  }
  if (flags.ignore?.includes(''))
    throw new Error('Expected a pattern after --ignore, but it is empty');
  if (flags.html && flags.attribute)
    throw new Error('Expected --attribute or --html, and not both');
}

function defaultFormat(command: Usage, inputs: string[], { isOnTerminal }: Invocation): Format {
  if (command.isProse) {
    // Several documents in a row could not be told apart.
    const isOnePage = inputs.length <= 1 && !isFolder(inputs[0] ?? '-');
    return isOnePage ? 'plain' : 'jsonl';
  }
  return isOnTerminal ? 'table' : 'jsonl';
}

/** Rewords a message of the library so that it names the command's flags. */
export function withFlagNames(message: string): string {
  return message
    .replace('the encoding option', '--encoding')
    .replace('The maxTokenSize option', '--max-token-size')
    .replace('The maxItems option', '--max-items')
    .replace('The baseUrl', '--base')
    .replace('Unknown defaultEncoding', 'Unknown --default-encoding');
}

function oneOf<Choice extends string>(
  subject: string,
  given: string | undefined,
  choices: readonly Choice[],
): Choice {
  const choice = choices.find((each) => each === given);
  if (choice !== undefined) return choice;
  const got = given === undefined ? '' : `, but got ${JSON.stringify(given)}`;
  throw new Error(`Expected ${subject} to be one of ${choices.join(', ')}${got}`);
}

function limit(flag: string, given: string | undefined): number | undefined {
  return given === undefined ? undefined : Math.ceil(positive(flag, given));
}

function positive(flag: string, given: string): number {
  const value = Number(given);
  if (value > 0) return value;
  throw new Error(`Expected ${flag} to be a positive number, but got ${JSON.stringify(given)}`);
}
