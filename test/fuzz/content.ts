import assert from 'node:assert/strict';
import { extractLinks } from 'taglex';
import { extractMarkdown, extractMetadata, extractText } from 'taglex/content';
import { parsePage } from 'taglex/page';
import { checkMarkdown } from '../support/markdown-judge.js';

/** HTML and its page give the same content, and the Markdown has the words of the text. */
export async function check({ bytes, scripting }) {
  const options = { scripting, baseUrl: 'https://example.com/a/' };
  if (isRefused(bytes, options)) return;
  const page = parsePage(bytes, options);
  for (const extract of [extractText, extractMarkdown, extractMetadata])
    assert.deepEqual(extract(page), extract(bytes, options));
  checkMarkdown(bytes, options);
}

/** Only a link that spans many blocks may be refused, and its address must be long for that. */
export function isRefused(html, options?) {
  try {
    extractMarkdown(html, options);
    return false;
  } catch (error) {
    assert.equal(error.code, 'url-too-large');
    assert.ok(extractLinks(html, options).some(({ href }) => href.length > 200));
    return true;
  }
}
