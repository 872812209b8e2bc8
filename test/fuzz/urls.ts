// What holds for extractUrls and rewriteUrls on any input.

import { deepStrictEqual, strictEqual } from 'node:assert';
import { decodeHtml, extractUrls, rewriteUrls, tokenize } from 'taglex';

const HOSTILE = 'a"\'<>&amp;=`,;() \t\n\r\f\\]]></style></noscript>é🙂';

/** All that `rewriteUrls` asks about. */
export function visited(input, options) {
  const references = [];
  rewriteUrls(input, (reference) => void references.push(reference), options);
  return references;
}

/** Undoes the percent-encoding that lists need. */
function plain(url) {
  return url.replace(/%(0[9ACD]|2[027C])/g, decodeURIComponent).replaceAll('\0', '\uFFFD');
}

/** The source of each token in which no URL stands, and the names of those in which one does. */
function withoutUrls(html, references, options) {
  return tokenize(html, options).map(({ type, name, attrs, start, end }) => {
    const hasUrl = references.some(
      ({ valueStart, valueEnd }) => valueStart < end && valueEnd > start,
    );
    return {
      hasUrl,
      source: html.slice(start, end),
      shape: [type, name, attrs?.map((each) => each.name)],
    };
  });
}

/** Gives the references `urls` in turn. None may be blank or a bare fragment. */
export function checkRewriting(text, urls, options) {
  const before = visited(text, options);
  const choose = (index) => urls[index % urls.length];
  let turn = 0;
  const rewritten = rewriteUrls(text, () => choose(turn++), options);
  deepStrictEqual(
    visited(rewritten, options).map(({ value }) => plain(value)),
    before.map(({ value }, index) => plain(choose(index) ?? value)),
  );
  // A text of an SVG style vanishes if it held only the end of a URL.
  const isKept = ({ shape }) => shape[0] !== 'text';
  const old = withoutUrls(text, before, options);
  const fresh = withoutUrls(rewritten, [], options);
  deepStrictEqual(
    fresh.filter(isKept).map(({ shape }) => shape),
    old.filter(isKept).map(({ shape }) => shape),
  );
  let position = 0;
  for (const { source } of old.filter(({ hasUrl }) => !hasUrl)) {
    position = rewritten.indexOf(source, position);
    strictEqual(position >= 0, true, `Lost ${source}`);
  }
  return rewritten;
}

export async function check({ bytes, text, scripting }) {
  const options = { scripting, encoding: 'utf-8' };
  const decoded = decodeHtml(bytes, options);
  const references = extractUrls(decoded, options);
  deepStrictEqual(extractUrls(bytes, options), references);
  const all = visited(bytes, options);
  const offsets = new Set(references.map(({ valueStart }) => valueStart));
  deepStrictEqual(
    all.filter(({ valueStart }) => offsets.has(valueStart)),
    references,
  );
  deepStrictEqual(
    rewriteUrls(bytes, ({ value }) => value, options),
    new Uint8Array(bytes),
  );
  strictEqual(
    decodeHtml(
      rewriteUrls(bytes, () => HOSTILE, options),
      options,
    ),
    rewriteUrls(decoded, () => HOSTILE, options),
  );
  checkRewriting(text, [HOSTILE, undefined, 'b'], options);
}
