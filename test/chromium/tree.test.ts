import { load } from 'cheerio';
import * as fc from 'fast-check';
import { parse } from 'taglex/tree';
import { afterAll, expect, test } from 'vitest';
import { CHROMIUM_DEPARTURES, mayDepart, openDomParser } from '../support/chromium-tree.js';
import { realPages } from '../support/outside-data.js';
import { MAY_REPLACE_ITSELF, patchSoup } from '../support/patch-soup.js';
import { SEEDED, soup, treeSoup } from '../support/soup.js';
import { dump } from '../support/tree-dump.js';

const domParser = await openDomParser();
afterAll(domParser.close);

async function expectChromiumTrees(pages) {
  const trees = await domParser.dumpAll(pages);
  for (const [index, html] of pages.entries()) {
    expect(dump(parse(html, { scripting: false })), JSON.stringify(html.slice(0, 500))).toBe(
      trees[index],
    );
  }
}

test.each(realPages())("$name has Chromium's tree", ({ text }) =>
  expectChromiumTrees([text.replace(/^\uFEFF/, '')]),
);

test.each([
  ['whole tags', treeSoup],
  ['broken tags', soup],
])("soup of %s has Chromium's tree", async (_, arbitrary) => {
  const all = await fc.sample(arbitrary, { seed: SEEDED.seed, numRuns: 20_000 });
  const pages = all.filter((html) => !mayDepart(html));
  expect(pages.length).toBeGreaterThan(15_000);
  await expectChromiumTrees(pages);
});

test("soup of templates for markers has Chromium's tree, once neighbouring texts are joined", async () => {
  const all = await fc.sample(patchSoup, { seed: SEEDED.seed, numRuns: 20_000 });
  const pages = all.filter((html) => !MAY_REPLACE_ITSELF.test(html));
  const joined = (tree) => tree.replace(/(?<=\|( +)"[xy]+)"\n\|\1"/g, '');
  for (const [index, tree] of (await domParser.dumpAll(pages)).entries())
    expect(dump(parse(pages[index])), pages[index]).toBe(joined(tree));
});

test.each(CHROMIUM_DEPARTURES)(
  'Chromium departs from the Standard on $example',
  async ({ example, isWrongInParse5 }) => {
    const ours = dump(parse(example, { scripting: false }));
    expect(mayDepart(example)).toBe(true);
    if (!isWrongInParse5)
      expect(ours).toBe(dump(load(example, { scriptingEnabled: false }).root()[0]));
    expect(await domParser.dumpAll([example])).not.toEqual([ours]);
  },
);

test.each([
  '<div>',
  '<b>x',
  '<span><!--c--><br>',
  '<table><td>x',
  '<svg><g/>',
  '<template>x',
  '<i><p>x',
  '<div><table><form></table></form>',
  '<div>x<?pi?><input>y',
])('nesting %s deeper than 512 is flattened as in Chromium', (opening) =>
  expectChromiumTrees(
    [505, 510, 511, 512, 600].map(
      (count) => `${opening.repeat(count)}y</div></b></i><p>z</table>z`,
    ),
  ),
);
