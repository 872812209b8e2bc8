// Three renderers are the judges of Markdown. Each lets HTML through and makes links of bare addresses,
// so text that became markup would show.

import assert from 'node:assert/strict';
import MarkdownIt from 'markdown-it';
import { marked } from 'marked';
import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import { extractMarkdown, extractText } from 'taglex/content';
import { parsePage } from 'taglex/page';

const strict = new MarkdownIt({ html: true });
const linking = new MarkdownIt({ html: true, linkify: true });
linking.validateLink = () => true;

export const RENDERERS = {
  'markdown-it': (markdown) => linking.render(markdown),
  marked: (markdown) => marked(markdown),
  micromark: (markdown) =>
    micromark(markdown, {
      allowDangerousHtml: true,
      allowDangerousProtocol: true,
      extensions: [gfm()],
      htmlExtensions: [gfmHtml()],
    }),
};

const WRITTEN = `html, head, body, a, blockquote, br, code, del, em, h1, h2, h3, h4, h5, h6, hr, img, li, ol,
  p, pre, s, strong, table, tbody, td, th, thead, tr, ul, input[disabled]`;
const ATTRIBUTE = /^(?:align|alt|checked|class|disabled|href|src|start|style|title|type)$/;
const UNSAFE = /^(?:javascript|vbscript|data|file):/;

export function render(markdown) {
  return strict.render(markdown);
}

export function wordsOf(text) {
  return text.split(/\s+/).filter(Boolean);
}

/** No renderer makes an element, an attribute or a kind of address that we never write. */
export function checkHarmless(markdown) {
  for (const [name, renderer] of Object.entries(RENDERERS)) {
    const html = renderer(markdown);
    const message = `${name}: ${JSON.stringify(markdown.slice(0, 500))}`;
    assert.ok(!/<[!?]/.test(html), message);
    for (const element of parsePage(html).querySelectorAll('*')) {
      const address = element.getAttribute('href') ?? element.getAttribute('src') ?? '';
      assert.ok(element.matches(WRITTEN), message);
      assert.ok(
        element.getAttributeNames().every((each) => ATTRIBUTE.test(each)),
        message,
      );
      assert.ok(!UNSAFE.test(URL.parse(address)?.href ?? ''), message);
    }
  }
}

/** What Markdown spells in its own way, or leaves out. Each has cases in content/meaning.test.ts. */
const RESPELLED = `sup, sub, rt, math, iframe, video, audio, input[type=checkbox], pre button, .mw-editsection,
  [class*=math i], [class*=atex], [type^="math/"], :is(pre, table) :is([class*=gutter], [class*=line-num i]),
  :is(h1, h2, h3, h4, h5, h6) a[href*="#"]`;

/** Rendered again, the Markdown has the words of the page. Returns it as HTML. */
export function checkMarkdown(html, given?) {
  const page = parsePage(html, given);
  assert.equal(extractMarkdown(page), extractMarkdown(html, given));
  const options = { ...given, exclude: RESPELLED };
  const markdown = extractMarkdown(html, options);
  const rendered = render(markdown);
  // A semicolon keeps the lines of a cell apart, and a space does that for two buttons.
  const hasTable = page.querySelector('table') !== null;
  const hasNeighbours = page.querySelectorAll('button, label').length > 1;
  // Code has the whitespace of the source, even where an element inside would collapse it.
  const hasMixedCode =
    page.querySelector('pre :is(marquee, nobr, table, [style]), pre[style]') !== null;
  const [actual, expected] = [extractText(rendered), extractText(html, options)]
    .map((text) => wordsOf(hasTable ? text.replaceAll(';', '') : text))
    .map((words) => (hasNeighbours || hasMixedCode ? [...words.join('')] : words));
  assert.deepEqual(actual, expected, JSON.stringify(markdown.slice(0, 500)));
  return rendered;
}
