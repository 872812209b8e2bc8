import spec from 'commonmark-spec';
import { extractMarkdown } from 'taglex/content';
import { parsePage } from 'taglex/page';
import { expect, test } from 'vitest';
import { render } from '../support/markdown-judge.js';

const squeeze = (text) => text?.replace(/\s+/g, '');
/** These have raw HTML outside the sections about it, or a language that no highlighter names so. */
const NOT_MARKDOWN = [34, 201, 344, 475, 491, 494, 524, 536];

/** We leave out what is empty, emphasis inside its like, and a title that repeats the text. */
function elementsOf(html) {
  return parsePage(html)
    .querySelectorAll('body :not(p, em em, strong strong)')
    .filter(
      (each) => squeeze(each.textContent) !== '' || each.matches('br, hr, img, li, :has(img)'),
    )
    .map((each) => ({
      name: each.localName,
      text: squeeze(each.textContent),
      title:
        each.getAttribute('title') === each.textContent
          ? undefined
          : squeeze(each.getAttribute('title')),
      attributes: ['href', 'src', 'alt', 'start', 'class'].map((name) => each.getAttribute(name)),
    }));
}

test.each(
  spec.tests.filter(
    ({ section, number }) => !section.includes('HTML') && !NOT_MARKDOWN.includes(number),
  ),
)('example $number of CommonMark comes back', (example) => {
  const html = example.html.replaceAll('→', '\t');
  const again = render(extractMarkdown(html));
  expect(elementsOf(again)).toEqual(elementsOf(html));
  expect(squeeze(parsePage(again).body.textContent)).toBe(
    squeeze(parsePage(html).body.textContent),
  );
});
