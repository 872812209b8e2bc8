// markdown-it is the judge of Markdown. It lets HTML through, so text that became a tag would show.

import assert from 'node:assert/strict';
import MarkdownIt from 'markdown-it';
import { extractMarkdown, extractText } from 'taglex/content';

const parser = new MarkdownIt({ html: true });

export function render(markdown) {
  return parser.render(markdown);
}

export function wordsOf(text) {
  return text.split(/\s+/).filter(Boolean);
}

/** Rendered again, the Markdown has the words of the page. Returns it as HTML. */
export function checkMarkdown(html, options?) {
  const markdown = extractMarkdown(html, options);
  const rendered = render(markdown);
  const [actual, expected] = [extractText(rendered), extractText(html, options)].map(wordsOf);
  assert.deepEqual(actual, expected, JSON.stringify(markdown.slice(0, 500)));
  return rendered;
}
