// Draws the README's chart from the groups of a run.

import { CONTENDERS } from './contenders.js';
import { JOBS, type JobName } from './jobs.js';
import { describeForm } from './report.js';
import type { Group, Row } from './results.js';

/** Side by side in pairs, of which each is as high as its longer panel. */
const PANELS: JobName[] = [
  'links',
  'selectors',
  'cursor',
  'tokens',
  'tree',
  'text',
  'events',
  'markdown',
  'rewriteLinks',
  'metadata',
];
const COLUMNS = 2;
const PANEL_WIDTH = 450;
const MARGIN = 16;
const LABEL_WIDTH = 170;
const LONGEST_BAR = 190;
const ROW_HEIGHT = 22;

function drawBar({ contender, score }: Row, bestScore: number, y: number): string[] {
  const { kind, label = contender } = CONTENDERS[contender];
  const length = Math.max(1, Math.round((score / bestScore) * LONGEST_BAR));
  const colour = kind === 'taglex' ? '#0b6bcb' : '#aab4c0';
  return [
    `<text x="${LABEL_WIDTH - 10}" y="${y}" text-anchor="end">${label}</text>`,
    `<rect x="${LABEL_WIDTH}" y="${y - 13}" width="${length}" height="16" rx="2" fill="${colour}"/>`,
    `<text x="${LABEL_WIDTH + length + 8}" y="${y}">${Math.round(score).toLocaleString('en')} MB/s</text>`,
  ];
}

function drawPanel({ job, form, rows }: Group, x: number, y: number): string[] {
  const ranked = rows.toSorted((first, second) => second.score - first.score);
  return [
    `<g transform="translate(${x} ${y})">`,
    `<text x="${MARGIN}" font-weight="600">${JOBS[job].title}, ${describeForm(form)}</text>`,
    ...ranked.flatMap((row, index) => drawBar(row, ranked[0].score, (index + 1) * ROW_HEIGHT)),
    '</g>',
  ];
}

/** Each job is drawn in the first form that was measured. */
export function drawChart(groups: Group[]): string {
  const panels = PANELS.flatMap((job) => groups.find((group) => group.job === job) ?? []);
  const parts = [];
  let y = 2 * MARGIN;
  for (let first = 0; first < panels.length; first += COLUMNS) {
    const line = panels.slice(first, first + COLUMNS);
    parts.push(...line.flatMap((panel, column) => drawPanel(panel, column * PANEL_WIDTH, y)));
    y += (Math.max(...line.map(({ rows }) => rows.length)) + 1) * ROW_HEIGHT + MARGIN;
  }
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${COLUMNS * PANEL_WIDTH}" height="${y - MARGIN}" font-family="system-ui, sans-serif" font-size="13" fill="#1c2430">
<title>Speed of taglex and its peers</title>
<rect width="100%" height="100%" rx="6" fill="#fff"/>
${parts.join('\n')}
</svg>
`;
}
