import assert from 'node:assert/strict';
import { extractMarkdown, extractMetadata, extractText } from 'taglex/content';
import { parsePage } from 'taglex/page';
import { checkMarkdown } from '../support/markdown-judge.js';

/** HTML and its page give the same content, and the Markdown has the words of the text. */
export async function check({ bytes, scripting }) {
  const options = { scripting, baseUrl: 'https://example.com/a/' };
  const page = parsePage(bytes, options);
  for (const extract of [extractText, extractMarkdown, extractMetadata])
    assert.deepEqual(extract(page), extract(bytes, options));
  checkMarkdown(bytes, options);
}
