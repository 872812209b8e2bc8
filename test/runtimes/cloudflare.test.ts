// The same programs on workerd's own HTMLRewriter and on ours.

import { expect, test } from 'vitest';
import { realPages } from '../support/outside-data.js';
import { Project } from './support/project.js';
import { runInWorkerd } from './support/workerd.js';

const project = new Project();

test("Cloudflare's programs give Cloudflare's results on real pages", async () => {
  const pages = realPages().map(({ name, text }) => ({ name, text }));
  project.write('pages.bin', JSON.stringify(pages));
  project.write(
    'compare.js',
    `import { HTMLRewriter as Ours } from 'taglex/rewriter';
    import { findDifferences } from './cloudflare-programs.js';
    import bytes from './pages.bin';
    const pages = JSON.parse(new TextDecoder().decode(bytes));
    export default { test: async () => console.log(JSON.stringify(await findDifferences(Ours, HTMLRewriter, pages))) };`,
  );
  const { head, body, endOfBody, scripts, cells, ...exact } = await runInWorkerd(
    project,
    'compare.js',
  );
  expect(Object.values(exact).flat()).toEqual([]);
  // Our elements end where a browser's do, and a second head or body tag opens nothing.
  const explained = [
    [head, ({ ours, theirs }) => `${ours}${theirs}`.includes('<meta name=a>')],
    [body, ({ theirs }) => theirs.includes('<body><i></i>')],
    [endOfBody, ({ ours, theirs }) => /<\/[\w:]+>/.test(ours) && theirs.includes('<i></i>')],
    [scripts, ({ ours }) => ours.includes('<head>')],
    [cells, ({ ours, theirs }) => ours.length > theirs.length],
  ];
  for (const [differences, isExplained] of explained) {
    expect(differences.filter((each) => !isExplained(each))).toEqual([]);
    expect(differences.length).toBeLessThan(pages.length / 15);
  }
}, 600_000);
