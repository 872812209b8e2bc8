import peerParse from 'rehype-parse';
import rehypeRemark from 'rehype-remark';
import rehypeStringify from 'rehype-stringify';
import remarkStringify from 'remark-stringify';
import rehypeParse from 'taglex/hast';
import { unified } from 'unified';
import { expect, test } from 'vitest';
import { LARGE } from '../support/heap-cap.js';
import { realPages } from '../support/outside-data.js';

const PAGE = `<!doctype html><title>Tides</title><h1 class="a b">High &amp; low</h1>
  <ol start=3><li><a href=/north>North</a><li><input type=checkbox checked> South</ol>
  <pre><code class=language-js>1 < 2</code></pre><template><b>c</template><svg viewbox="0 0 1 1"/>`;

const toHtml = (parser) => unified().use(parser).use(rehypeStringify);
const toMarkdown = (parser) => unified().use(parser).use(rehypeRemark).use(remarkStringify);
const run = (processor, html) => String(processor.processSync(html));

test.each([
  ['rehype-stringify', toHtml, '<svg viewBox="0 0 1 1"></svg></body></html>'],
  ['rehype-remark', toMarkdown, '# High & low\n\n3. [North](/north)'],
])('%s writes what it does after rehype-parse', (_, pipeline, part) => {
  const output = run(pipeline(rehypeParse), PAGE);
  expect(output).toContain(part);
  expect(output).toBe(run(pipeline(peerParse), PAGE));
});

test('so does rehype-stringify for real pages', LARGE, () => {
  for (const { name, text } of realPages().filter((_, index) => index % 10 === 0)) {
    const html = text.replace(/^\uFEFF/, '');
    expect(run(toHtml(rehypeParse), html) === run(toHtml(peerParse), html), name).toBe(true);
  }
});

test("the plugin's options outrank the processor's settings", () => {
  const withOptions = (options) =>
    unified().data('settings', { fragment: true }).use(rehypeParse, options).use(rehypeStringify);
  expect(run(withOptions(undefined), '<p>')).toBe('<p></p>');
  expect(run(withOptions({ fragment: false }), '<p>')).toContain('<body>');
  expect(() => run(withOptions({ emitParseErrors: true }), '')).toThrow('findParseErrors');
});
