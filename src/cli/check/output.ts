// The findings in each format. A page's text stays text in all of them.

import { printable } from '../../text/printable.js';
import { StringMap } from '../../text/string-map.js';
import { memberPieces, shortMembers } from '../json.js';
import type { Finding, Ledger } from './ledger.js';
import { withoutFragment } from './targets.js';
import { SKIPS, type Skip } from './verdicts.js';

const PLACES_SHOWN = 3;
/** For people. `jsonl` has all of it. */
const LONGEST_SHOWN = 500;

const SKIP_REASONS: Readonly<Record<Skip, string>> = {
  external: 'outside the site',
  offBase: 'whose path lacks the --base',
  ignored: 'ignored',
  scheme: 'not http(s)',
  posted: 'that a form posts to',
  private: 'on private addresses',
  unread: 'into what was not read',
};

type Printer = (findings: Iterable<Finding>) => Iterable<string>;

export const PRINTERS: Readonly<Record<'table' | 'jsonl' | 'plain' | 'github', Printer>> = {
  table,
  *jsonl(findings) {
    for (const finding of findings) {
      const json = shortMembers('{', finding);
      if (json === undefined) yield* memberPieces('{', finding);
      yield `${json ?? ''}\n`;
    }
  },
  *plain(findings) {
    for (const finding of findings) yield `${placeOf(finding)}: ${sentenceOf(finding)}\n`;
  },
  *github(findings) {
    for (const finding of findings) {
      const { source, line, column, code, problem } = finding;
      const file = escapeForGitHub(printable(source), /[%:,]/g);
      const properties = `file=${file},line=${line},col=${column},title=${code ?? problem}`;
      // The log shows only the message, and an annotation only for a file of the repository.
      yield `::error ${properties}::${escapeForGitHub(`${placeOf(finding)}: ${sentenceOf(finding)}`, /%/g)}\n`;
    }
  },
};

interface Group {
  readonly heading: string;
  readonly message: string;
  readonly places: string[];
  count: number;
}

/** One broken link in a footer is on every page, so findings are grouped by their target. */
function* table(findings: Iterable<Finding>): Iterable<string> {
  const groups: Group[] = [];
  const byTarget = new StringMap<Group>();
  for (const finding of findings) {
    const heading = targetOf(finding);
    const key = `${finding.problem} ${heading}`;
    let group = byTarget.get(key);
    if (group === undefined) {
      group = { heading, message: finding.message, places: [], count: 0 };
      byTarget.set(key, group);
      groups.push(group);
    }
    if (group.count++ < PLACES_SHOWN) group.places.push(placeOf(finding));
  }
  for (const { heading, message, places, count } of groups) {
    yield `${shown(heading)} (${counted(count, 'place')})\n  ${shown(message)}\n`;
    for (const place of places) yield `    ${place}\n`;
    yield count > PLACES_SHOWN ? `    and ${figure(count - PLACES_SHOWN)} more\n\n` : '\n';
  }
}

export function summaryOf({ counts, entries }: Ledger, checksExternal: boolean): string {
  const mistakes = entries.reduce((sum, { markupErrors }) => sum + markupErrors.length, 0);
  const checked = `${counted(counts.fine + counts.broken, 'link')} in ${counted(entries.length, 'file')}`;
  const broken = `${counts.broken === 0 ? 'none' : figure(counts.broken)} broken`;
  const markup = mistakes === 0 ? '' : `, and ${counted(mistakes, 'mistake')} in the markup`;
  const skipped = SKIPS.filter((skip) => counts[skip] > 0).map((skip) => {
    const hint = skip === 'external' && !checksExternal ? ' (see --external)' : '';
    return `${figure(counts[skip])} ${SKIP_REASONS[skip]}${hint}`;
  });
  const rest = skipped.length === 0 ? '' : `Not checked: ${skipped.join(', ')}.\n`;
  return `Checked ${checked}: ${broken}${markup}.\n${rest}`;
}

function targetOf({ problem, url, value, code }: Finding): string {
  if (url === null) return code ?? value;
  return problem === 'missing-fragment' ? url : withoutFragment(url);
}

function placeOf({ source, line, column }: Finding): string {
  return `${printable(source)}:${line}:${column}`;
}

function sentenceOf({ url, value, code, message }: Finding): string {
  return `${shown(code ?? url ?? value)}: ${shown(message)}`;
}

function shown(text: string): string {
  const isLong = text.length > LONGEST_SHOWN;
  return printable(isLong ? `${text.slice(0, LONGEST_SHOWN).toWellFormed()}…` : text);
}

/** For text without line ends. The runner would read `%0A` as one. */
function escapeForGitHub(text: string, unsafe: RegExp): string {
  return text.replace(unsafe, encodeURIComponent);
}

function figure(count: number): string {
  return String(count).replace(/\B(?=(?:\d{3})+$)/g, ',');
}

function counted(count: number, thing: string): string {
  return `${figure(count)} ${thing}${count === 1 ? '' : 's'}`;
}
