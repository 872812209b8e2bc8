// Draws the README's chart from the rows of a run.

const PANELS = [
  ['cursor', 'bytes'],
  ['tokens', 'string'],
  ['links', 'bytes'],
  ['tree', 'string'],
];
const WIDTH = 720;
const LABEL_WIDTH = 170;
const LONGEST_BAR = 440;
const ROW_HEIGHT = 22;
const LABELS = { 'taglex-tree': 'taglex', go: 'Go x/net/html', bun: 'Bun HTMLRewriter' };

export function drawChart(groups) {
  const parts = [];
  let y = 8;
  for (const [job, form] of PANELS) {
    const group = groups.find((each) => each.job === job && each.form === form);
    if (group === undefined) continue;
    const rows = group.rows.toSorted((first, second) => second.speed - first.speed);
    y += ROW_HEIGHT;
    parts.push(
      `<text x="16" y="${y}" font-weight="600">${group.title}, from ${form === 'bytes' ? form : 'a string'}</text>`,
    );
    for (const { contender, speed } of rows) {
      const length = Math.max(1, Math.round((speed / rows[0].speed) * LONGEST_BAR));
      const colour = contender.startsWith('taglex') ? '#0b6bcb' : '#aab4c0';
      y += ROW_HEIGHT;
      parts.push(
        `<text x="${LABEL_WIDTH - 10}" y="${y}" text-anchor="end">${LABELS[contender] ?? contender}</text>`,
        `<rect x="${LABEL_WIDTH}" y="${y - 13}" width="${length}" height="16" rx="2" fill="${colour}"/>`,
        `<text x="${LABEL_WIDTH + length + 8}" y="${y}">${Math.round(speed).toLocaleString('en')} MB/s</text>`,
      );
    }
    y += 12;
  }
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${y + 8}" font-family="system-ui, sans-serif" font-size="13" fill="#1c2430">
<title>Speed of taglex and its peers</title>
<rect width="100%" height="100%" rx="6" fill="#fff"/>
${parts.join('\n')}
</svg>
`;
}
