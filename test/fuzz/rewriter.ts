// What must hold of the rewriter for any input.

import { deepStrictEqual, match, strictEqual } from 'node:assert';
import { HTMLRewriter } from 'taglex/rewriter';
import { MAY_BE_AMBIGUOUS, rewriteInChunks } from '../support/rewriter.js';
import { EDITS } from '../support/rewriter-edits.js';

function reading(options, seen) {
  const comments = ({ text }) => seen.push(text);
  return new HTMLRewriter(options)
    .on('*', {
      element(element) {
        seen.push(
          element.tagName,
          ...element.attributes,
          element.attr('href'),
          element.selfClosing,
        );
        if (element.canHaveContent) element.onEndTag(({ name }) => seen.push(name));
      },
    })
    .on('p ~ *, :nth-of-type(2) > *', { text: ({ text, data }) => seen.push(text, data), comments })
    .onDocument({ comments, doctype: ({ name }) => seen.push(name) });
}

/** Makes each kind of edit in turn. */
function editing(options, first) {
  const edits = [...Object.values(EDITS), () => {}, () => {}];
  let turn = first;
  return new HTMLRewriter(options)
    .on('*', {
      element(element) {
        const isOutermost = /^(?:html|body)$/.test(element.tagName);
        edits[isOutermost && first % 4 ? 0 : turn++ % edits.length](element);
      },
      text: (text) => turn++ % 3 === 0 && text.after('t'),
      comments: (comment) => (turn++ % 2 === 0 ? comment.remove() : comment.after('c')),
    })
    .onDocument({ end: (end) => end.append('e') });
}

async function outcome(rewrite) {
  try {
    return Buffer.from(await rewrite()).toString('latin1');
  } catch (error) {
    if (error.code !== 'unserializable-token') throw error;
    return error.code;
  }
}

export async function check({ bytes, text, sizes, scripting, encoding }) {
  const options = { scripting, encoding };
  const [inBytes, inText, inChunks] = [[], [], []];
  const isRefused =
    (await outcome(() => reading(options, []).transform(bytes))) === 'unserializable-token';
  if (isRefused) return match(text, MAY_BE_AMBIGUOUS);
  deepStrictEqual(Buffer.from(reading(options, inBytes).transform(bytes)), Buffer.from(bytes));
  strictEqual(reading(options, inText).transform(text), text);
  deepStrictEqual(
    await rewriteInChunks(reading(options, inChunks), bytes, sizes),
    Buffer.from(bytes),
  );
  deepStrictEqual(inChunks, inBytes);
  deepStrictEqual(inText, inBytes);
  deepStrictEqual(
    await outcome(() => rewriteInChunks(editing(options, bytes.length), bytes, sizes)),
    await outcome(() => editing(options, bytes.length).transform(bytes)),
  );
}
