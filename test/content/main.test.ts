import * as fc from 'fast-check';
import { extractMarkdown, extractText } from 'taglex/content';
import { parsePage } from 'taglex/page';
import { expect, test } from 'vitest';
import { boxSoup } from '../support/content-soup.js';
import { checkHarmless } from '../support/markdown-judge.js';
import { SEEDED } from '../support/soup.js';

// Words that start with `yes` must stay, and those that start with `no` must go.
const prose = (mark, count = 1) =>
  `<p>${mark} ${'and then some further words of running text, '.repeat(3)}</p>`.repeat(count);
const links = (mark) => `<ul>${`<li><a href=/x>${mark} leads to another page</a>`.repeat(4)}</ul>`;
const story = (inside = '') =>
  `<div><h1>yesHeadline</h1>${prose('yesFirst', 3)}${inside}${prose('yesLast', 3)}</div>`;
const post = (mark) => `<div class=entry><h4><a href=/user>A member</a></h4>${prose(mark)}</div>`;
const marksIn = (text) => [...new Set(text.match(/\b(?:yes|no)[A-Z]\w*/g))];

test.each(
  Object.entries({
    landmarks: `<nav>${prose('noNav')}</nav>${story()}<aside>${prose('noAside')}</aside><footer>${prose('noFooter')}</footer>`,
    roles: story(`<div role=dialog>${prose('noDialog')}</div>`),
    'words of classes': story(
      `<div class=shareButtons>noShare</div><div id=ad-1>noAd</div><div class=shadow>yesShadow</div>`,
    ),
    'classes that only describe': story(
      `<div class="tag-cookies has-sidebar">${prose('yesTagged')}</div>`,
    ),
    'unmarked boxes beside the story': `<div>${links('noMenu')}</div>${story()}<div>${prose('noImprint')}</div>`,
    'a wrapper with a word of furniture': `<div class=page-sidebar-left>${story()}</div><footer>${prose('noFooter')}</footer>`,
    'comments that outweigh the story': `${story()}<div id=comments>${prose('noComment', 30)}</div>`,
    'a thread of comments': `<nav>noNav</nav><h1>yesHeadline</h1><div class=comment>${prose('yesOne')}</div><div class=comment>${prose('yesTwo')}</div>`,
    'the posts of a forum': `<nav>noNav</nav><h1>yesHeadline</h1><div>${['yesA', 'yesB', 'yesC', 'yesD'].map(post).join('')}</div>`,
    teasers: story(post('noTeaser')),
    'a list of links with its label': story(`<div><h3>noRelated</h3>${links('noLink')}</div>`),
    'a link among the items of a list': story(
      `<ul><li><p><a href=/x>yesLink</a><li>${prose('yesItem')}</ul>`,
    ),
    'a date in a sentence': story(
      `${prose('<span class=date>yesMonday</span>')}<div><span class=date>noDate</span></div>`,
    ),
    'a headline and a lead apart from the story': `<title>yesHeadline - noSite</title><h1><a href=/>noSite</a></h1>
      <header><h1>yesHeadline</h1>${prose('yesLead')}<div>noByline</div></header><div>${prose('yesStory', 9)}</div>`,
    'code, tables and figures':
      story(`<pre><span class=comment>yesCode</span></pre><table><th><a href=/x>yesCell</a></table>
      <figure><img src=i><figcaption>yesCaption</figcaption></figure><aside class=sidebar><pre>yesExample</pre></aside>`),
    'code beside the prose': `<nav>noNav</nav><div>${story()}<div><pre>yesCode</pre></div></div>`,
    'links in a manual': story(`<pre>yesCode</pre>${links('yesSeeAlso')}`),
    formulas: story(
      '<p><mjx-container class="MathJax CtxtMenu_Attached_0">yesFormula</mjx-container></p>',
    ),
    notes: story('<aside class=footnote-list><aside role=note>yesFootnote</aside></aside>'),
    'a chapter about comments': story(
      `<section id=numbers>${prose('yesNumbers')}</section><section id=comments>${prose('yesComments')}</section>`,
    ),
    'an index': `<nav>yesNav</nav><main><h1>yesIndex</h1>${links('yesEntry')}</main><footer>${prose('yesFooter')}</footer>`,
    'a short page': '<nav>yesNav</nav><p>yesNotice',
  }),
)('main content: %s', (_, html) => {
  const expected = marksIn(html.replace(/<title>.*<\/title>/, '')).filter((mark) =>
    mark.startsWith('yes'),
  );
  for (const extract of [extractText, extractMarkdown]) {
    expect(marksIn(extract(html, { main: true }))).toEqual(expected);
    expect(extract(parsePage(html), { main: true })).toBe(extract(html, { main: true }));
  }
});

test('it is looked for in what exclude leaves, or in an element', () => {
  const html = `<div id=a>${prose('yesA', 20)}</div><div id=b><nav>noNav</nav>${prose('yesB', 2)}</div>`;
  expect(marksIn(extractText(html, { main: true }))).toEqual(['yesA']);
  expect(marksIn(extractText(html, { main: true, exclude: '#a' }))).toEqual(['yesB']);
  expect(marksIn(extractText(parsePage(html).querySelector('#b'), { main: true }))).toEqual([
    'yesB',
  ]);
});

test('boxes can nest deeper than the stack', () => {
  const host = `<div><template shadowrootmode=open>${'<div>'.repeat(200)}<slot></slot></template>`;
  expect(extractText(host.repeat(200) + prose('yesDeep', 2), { main: true })).toContain('yesDeep');
});

test('of any soup, it is a part that has text if the page has', async () => {
  const pieces = fc.constantFrom(
    prose('x', 2),
    links('x'),
    '<h1>x</h1>',
    '<nav>',
    '</nav>',
    '<div class=comments>',
    '<span class=ad>',
  );
  await fc.assert(
    fc.property(fc.array(fc.oneof(boxSoup, pieces), { maxLength: 8 }), (parts) => {
      const html = parts.join('');
      const [main, whole] = [true, false].map((main) =>
        extractText(html, { main }).replace(/\s/g, ''),
      );
      let at = 0;
      for (const character of main) {
        at = whole.indexOf(character, at) + 1;
        expect(at).not.toBe(0);
      }
      expect(main === '').toBe(whole === '');
      checkHarmless(extractMarkdown(html, { main: true }));
    }),
    SEEDED,
  );
});
