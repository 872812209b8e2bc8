// The markup of the common generators, cut down to what matters, and the Markdown that it means.

import { extractMarkdown } from 'taglex/content';
import { parsePage } from 'taglex/page';
import { describe, expect, test } from 'vitest';
import { checkHarmless } from '../support/markdown-judge.js';

const fence = (language, code = 'a') => `\`\`\`${language}\n${code}\n\`\`\``;
const tex = (source) => `$\`${source}\`$`;
const annotated = (attributes = '') =>
  `<math ${attributes}><semantics><mi>x</mi><annotation encoding="application/x-tex">x^2</annotation></semantics></math>`;

const KINDS = {
  scripts: [
    ['10<sup>6</sup> 2<sup>n-1</sup> 10<sup>-3</sup>', '10^6 2^(n-1) 10^-3'],
    ['H<sub>2</sub>O a<sub>i+1</sub>', 'H_2O a_(i+1)'],
    ['<code>2<sup>7</sup></code><pre>2<sup>n+1</sup></pre>', `\`2^7\`\n\n${fence('', '2^(n+1)')}`],
    [
      '1<sup>st</sup> XIX<sup>e</sup> x<sup>e</sup> a<sup>®</sup> b<sup>[1]</sup>',
      '1st XIXe x^e a® b[1]',
    ],
    ['a<sup><a href=#n>1</a></sup> b<a href=#m><sup>2</sup></a>', 'a[1](#n) b[2](#m)'],
  ],
  formulas: [
    [annotated(), tex('x^2')],
    [`a${annotated('display=block')}b`, `a\n\n${fence('math', 'x^2')}\n\nb`],
    ['<math alttext="\\pi"><mi>π</mi></math>', tex('\\pi')],
    [
      `<span class=katex><span>${annotated()}</span><span class=katex-html>x2</span></span>`,
      tex('x^2'),
    ],
    [
      '<span class=mwe-math-element><span style="display:none"><math alttext="{\\displaystyle a}"></math></span><img src=i alt=a></span>',
      tex('a'),
    ],
    ['<span class=MathJax_Preview>x2</span><script type="math/tex">x^2</script>', tex('x^2')],
    ['<p><script type="math/tex; mode=display">x^2</script>', fence('math', 'x^2')],
    ['<span class="math notranslate">\\(a_1\\)</span>', tex('a_1')],
    ['<div class=arithmatex>\\[a_1\\]</div>', fence('math', 'a_1')],
    ['<img class=latex src=i alt="a_1">', tex('a_1')],
    ['<table><th class=math>$a$<th>b</table>', '| $a$ | b |\n| --- | --- |'],
    ['<a class=math href=u>Mathematics</a>', '[Mathematics](u)'],
    ['<math><mfrac><mn>3</mn><mn>4</mn></mfrac></math>', '3/4'],
    [
      '<math><mfrac><mrow><mi>a</mi><mo>+</mo><mi>b</mi></mrow><msqrt><msup><mi>c</mi><mn>2</mn></msup></msqrt></mfrac></math>',
      '(a + b)/(√(c^2))',
    ],
    ['<math><msub><mi> a </mi><mi>k</mi></msub><mi>b</mi></math>', 'a_k b'],
    ['<math><mfrac linethickness=0><mi>n</mi><mi>k</mi></mfrac></math>', 'n choose k'],
    ['<math><mn>2</mn><mfrac><mn>1</mn><mn>2</mn></mfrac></math>', '2 1/2'],
  ],
  'languages of code': [
    ['<div class="highlight-python3 notranslate"><div class=highlight><pre>a', fence('python3')],
    ['<div class="highlight-default notranslate"><div class=highlight><pre>a', fence('')],
    ['<div class="language-yaml highlight"><pre><span></span><code>a', fence('yaml')],
    ['<pre class="prism-code language-jsx codeBlock_b"><code>a', fence('jsx')],
    ['<div class=example-wrap><pre class="rust rust-example-rendered"><code>a', fence('rust')],
    ['<pre class=chroma><code data-lang=go>a', fence('go')],
    [
      '<div class="language-ruby highlighter-rouge"><div class=highlight><pre class=highlight>a',
      fence('ruby'),
    ],
    ['<pre class="brush: php; gutter: false">a', fence('php')],
    ['<div class="mw-highlight mw-highlight-lang-cpp"><pre>a', fence('cpp')],
    ['<div class="highlight highlight-source-shell"><pre>a', fence('shell')],
    ['<pre lang=c#>a', fence('c#')],
    ['<div class=lang-de><pre>a', fence('')],
  ],
  'lines of code': [
    ['<pre><span class=linenos>1</span>a\n<span class=linenos>2</span>b', fence('', 'a\nb')],
    ['<pre><span class=line><span class=ln>1</span><span>a\n</span></span>', fence('')],
    [
      '<table class=highlighttable><td class=linenos><pre>1\n2</pre><td class=code><pre>a\nb',
      fence('', 'a\nb'),
    ],
    ['<pre><div class=token-line>a<br></div><div>b\n</div><div>c</div>', fence('', 'a\nb\nc')],
    ['<pre><button>Copy</button><code>a', fence('')],
    ['<pre><span class=ln>x</span>', fence('', 'x')],
  ],
  images: [
    ['<img src="data:image/gif,x" data-src=i alt=a>', '![a](i)'],
    ['<img src=blur.jpg data-lazy-src=i>', '![](i)'],
    ['<img srcset="s 100w, l 800w, m 400w">', '![](l)'],
    ['<picture><source srcset=i><img alt=a></picture>', '![a](i)'],
    ['<img src=/blank.gif srcset="i 2x">', '![](i)'],
    ['<picture><source srcset=i><img src=/blank.gif></picture>', '![](i)'],
    ['<img src=i data-lazy=true>', '![](i)'],
    ['<img data-src=i alt=a><noscript><img src=i alt=a></noscript>', '![a](i)'],
    ['<img src=count width=1 height=1>', ''],
  ],
  'frames, videos and sounds': [
    ['a<iframe src=u title=Map></iframe>b', 'a [Map](u) b'],
    ['<video><source src=u></video> <audio controls src=v></audio>', '[video](u) [audio](v)'],
    [
      '<iframe src=u hidden></iframe><iframe src=u width=0></iframe><iframe src=u style="height:1px"></iframe>',
      '',
    ],
    ['<iframe src=about:blank></iframe>', ''],
    ['<iframe src=about:blank data-src=u></iframe>', '[iframe](u)'],
  ],
  'titles, alignment and items': [
    ['<a href=u title=\'b "c"\'>a</a> <img src=i title=d>', '[a](u "b \\"c\\"") ![](i "d")'],
    ['<a href="[a](b)" title="[<`">a</a>', '[a]([a]\\(b\\) "&#91;&lt;&#96;")'],
    ['<a href=u title=" a ">a</a>', '[a](u)'],
    [
      '<table><th align=right>a<th style="text-align:center">b<th align=left>c<th>d</table>',
      '| a | b | c | d |\n| --: | :-: | :-- | --- |',
    ],
    ['<li><input type=checkbox checked> a<li><p><input type=checkbox>b', '- [x] a\n- [ ] b'],
    ['<li>a <input type=checkbox>', '- a'],
    ['<ol><li>a<li><i class=icon></i><li>c</ol>', '1. a\n2.\n3. c'],
    ['<ul><li>a<li><i class=icon></i></ul>', '- a'],
  ],
  styles: [
    ['<b style="font-weight:normal">a <span style="font-weight:700">b</span></b>', 'a **b**'],
    [
      '<span style="font-style:italic">a</span> <span style="text-decoration:line-through">b</span>',
      '*a* ~~b~~',
    ],
    ['<i>a <span style="font-style:normal">b</span></i>', '*a* b'],
    ['<h1><span style="font-weight:bold">a</span></h1>', '# a'],
    ['<p style="white-space:pre-line">a\nb</p>', 'a  \nb'],
  ],
  permalinks: [
    ['<h2>a<a class=headerlink href=#a title="Link">¶</a></h2>', '## a'],
    ['<h2><a class=doc-anchor href=#a>§</a>a</h2>', '## a'],
    ['<h2>a<a class=hash-link href="/page#a">&ZeroWidthSpace;</a></h2>', '## a'],
    ['<h2><a class=header href=#a>a</a></h2>', '## a'],
    ['<dt>f()<a href=#f>¶</a></dt>', 'f()'],
    ['<h2>a<span class=mw-editsection>[<a href=e>edit</a>]</span></h2>', '## a'],
    ['see <a href=/law>§</a> 2', 'see [§](/law) 2'],
  ],
  neighbours: [
    ['<table><th>a<br>b<th><p>c.<p>d</table>', '| a; b | c. d |\n| --- | --- |'],
    ['<table><th>a<th><pre>b\nc</pre></table>', '| a | `b`; `c` |\n| --- | --- |'],
    ['<table><th>a<th><pre>b\nc\nd\ne</pre></table>', `a\n\n${fence('', 'b\nc\nd\ne')}`],
    ['<button>Yes</button><button>No</button>', 'Yes No'],
    ['<ruby>漢<rp>(</rp><rt>かん</rt><rp>)</rp></ruby>字', '漢(かん)字'],
  ],
};

describe.each(Object.entries(KINDS))('%s', (_, cases) => {
  test.each(cases)('%j', (html, markdown) => {
    expect(extractMarkdown(html)).toBe(markdown);
    expect(extractMarkdown(parsePage(html))).toBe(markdown);
    checkHarmless(markdown);
  });
});

test('links and images can be left out', () => {
  const html = '<a href=u>a</a><a href=v>b</a> <img src=i alt=c> <iframe src=f></iframe>';
  expect(extractMarkdown(html, { links: false })).toBe('a b ![c](i)');
  expect(extractMarkdown(html, { images: false })).toBe('[a](u)[b](v) [iframe](f)');
});
