// Puts the results of a run into words and tables.

import { type Form, JOBS, MATRIX_TARGET } from './jobs.js';
import { bestJavaScriptPeer, type Group, isFarOff, ownRow, type Row } from './results.js';

export const MATRIX_LEGEND = `Times as good as the best JavaScript peer, from bytes / from a string.
Bold is below the target of ${MATRIX_TARGET}. After a ?, the peer found far more or less than taglex.`;

export function describeForm(form: Form): string {
  return form === 'bytes' ? 'from bytes' : 'from a string';
}

export function tableRow(cells: string[]): string {
  return `| ${cells.join(' | ')} |`;
}

/** The first column is of labels, and the others are of figures. */
export function tableHead(titles: string[]): string {
  return `${tableRow(titles)}\n${tableRow(titles.map((_, index) => (index ? '---:' : '---')))}`;
}

function describeRow(group: Group, row: Row): string {
  const { finds, measures } = JOBS[group.job];
  const own = ownRow(group);
  const score =
    measures === 'memory' ? `${(1 / row.score).toFixed(1)}× input` : `${row.score.toFixed(0)} MB/s`;
  const ratio = own && own !== row ? `taglex is ${(own.score / row.score).toFixed(2)}×` : '';
  return [
    `  ${row.contender.padEnd(20)}${score.padStart(12)}${ratio.padStart(18)}`,
    `${String(row.found).padStart(10)} ${finds}`,
    isFarOff(group, row) ? `  FAR OFF from ${group.rows[0].contender}` : '',
    row.refusedPages > 0 ? `  (threw on ${row.refusedPages} pages)` : '',
  ].join('');
}

export function describeGroup(group: Group): string {
  const title = `${JOBS[group.job].title}, ${describeForm(group.form)}`;
  return [title, ...group.rows.map((row) => describeRow(group, row))].join('\n');
}

function targetRow(group: Group): string[] {
  const { title, target } = JOBS[group.job];
  const wanted = target?.[group.form];
  const own = ownRow(group);
  const peer = group.rows.find(({ contender }) => contender === target?.peer);
  if (wanted === undefined || own === undefined || peer === undefined) return [];
  const ratio = own.score / peer.score;
  const verdict = `${ratio >= wanted ? 'met' : 'missed'}${isFarOff(group, peer) ? ', far off' : ''}`;
  const job = `${title}, ${describeForm(group.form)}`;
  return [tableRow([job, peer.contender, String(wanted), ratio.toFixed(2), verdict])];
}

/** The targets of which both sides were measured, or '' if there are none. */
export function describeTargets(groups: Group[]): string {
  const rows = groups.flatMap(targetRow);
  if (rows.length === 0) return '';
  return [tableHead(['Job', 'Against', 'Target', 'Measured', 'Result']), ...rows].join('\n');
}

export function matrixCell(group: Group): string {
  const own = ownRow(group);
  const peer = bestJavaScriptPeer(group);
  if (own === undefined || peer === undefined) return '–';
  const ratio = own.score / peer.score;
  const figure = ratio < MATRIX_TARGET ? `**${ratio.toFixed(1)}**` : ratio.toFixed(1);
  return isFarOff(group, peer) ? `${figure}?` : figure;
}
