// Pages, each with the IDs that its selectors match. test/chromium/page.test.ts confirms them all.

const XHTML = 'application/xhtml+xml';

export const SELECTOR_CASES = [
  {
    about: 'combinators',
    html: '<div id=a><p id=b><i id=c></i></p>x<!--y--><p id=d></p><hr id=e><p id=f></p></div><p id=g>',
    matches: {
      'div i': 'c',
      'div > i': '',
      'div>p': 'b d f',
      'p + p': 'd',
      'p ~ p': 'd f',
      'hr, i, i': 'c e',
      'div p ~ * + p': 'f',
      ' div /* note */ > hr ': 'e',
      ':is(hr, div) + p': 'f g',
      'p:where(div *)': 'b d f',
      'p:not(div > p, #b)': 'g',
      ':is()': '',
      '[id]:has(i)': 'a b',
      '[id]:has(> i)': 'b',
      'p:has(+ hr)': 'd',
      'p:has(~ hr + p)': 'b d',
      '[id]:has(> p i, + hr)': 'a d',
      'p:has(div i)': '',
      'p:has(:is(div i))': 'b',
    },
  },
  {
    about: 'positions',
    html: '<p id=p> <i id=a></i><b id=b class=x></b>t<i id=c class=x><u id=u></u></i><x-y id=d></x-y><x-z id=e class=x></x-z> ',
    matches: {
      'p :first-child': 'a u',
      'p :last-child': 'u e',
      'p :only-child': 'u',
      'p > :nth-child(odd)': 'a c e',
      'p > :NTH-CHILD( -n + 2 )': 'a b',
      'p > :nth-last-child(2n)': 'b d',
      'p > :nth-child(2 of .x)': 'c',
      'p > :nth-last-child(n+2 of .x, #a)': 'a b c',
      'p > :first-of-type': 'a b d e',
      'p > :last-of-type': 'b c d e',
      'p > :only-of-type': 'b d e',
      'p > :nth-of-type(2)': 'c',
      'p > :nth-last-of-type(2)': 'a',
      'p > :nth-child(-n+1073741824)': '',
    },
  },
  {
    about: 'attributes',
    html: '<!doctype html><p id=a title="en-GB x" class="é\tB"><p id=b title=""><p id=1 data-Q="a&amp;b" title=EN title=en><input id=d type=TEXT>',
    matches: {
      '[title]': 'a b 1',
      '[TITLE=""]': 'b',
      '[title~=x]': 'a',
      '[title~="GB x"], [title~=GB], [title~=""], [title^=""], [title$=""], [title*=""]': '',
      '[title|=en]': 'a',
      '[title|=en i]': 'a 1',
      '[title^=en][title$=x][title*="B "]': 'a',
      '[data-q="a&b"]': '1',
      '[data-q': '1',
      '[type=text]': 'd',
      '.é.B': 'a',
      '.b, #A, [class~=É i]': '',
      '#\\31 ': '1',
    },
  },
  {
    about: 'quirks mode',
    html: '<p id=a class=B>',
    matches: { '.b': 'a', '#A': 'a', '[class=b], [id=A]': '' },
  },
  {
    about: 'a second body tag',
    html: '<p><body id=a class=x data-y=z>',
    matches: { '.x': 'a', '[data-y=z]': 'a' },
  },
  {
    about: 'SVG and MathML',
    html: '<svg id=s viewBox=1 xmlns=u type=A><clipPath id=c /><a id=x xlink:href=1 /><a id=y href=1 /></svg><math><a id=m href=1></a></math><area id=r href><link id=l href=1 xlink:href=1><a id=n><img id=i usemap><img>',
    matches: {
      clipPath: 'c',
      CLIPPATH: 'c',
      '[viewBox]': 's',
      '[xmlns], [type=a], |a': '',
      '*|a[*|href]': 'x y m',
      '[|href]': 'y m r l',
      '[xlink\\:href]': 'l',
      ':link': 'x y r i',
      ':any-link': 'x y r i',
    },
  },
  {
    about: 'templates and emptiness',
    html: '<html id=h><div id=a><template id=t shadowrootmode=open><p id=no>x</template></div><p id=b><!--c--></p><p id=c> </p>',
    matches: {
      p: 'b c',
      '[id]:empty': 't b',
      'div:has(p), template:has(*), #no': '',
      ':root': 'h',
      ':scope': 'h',
      '&': 'h',
    },
  },
  {
    about: 'languages',
    html: '<meta http-equiv=Content-Language content=de><p id=a><p lang=EN-gb id=b><i id=c><u lang id=d></u></i><p lang=en_GB id=e><svg xml:lang=fr lang=en id=f /><math lang=fr id=g />',
    matches: { 'p:lang(de)': 'a', ':lang(en)': 'b c', ':lang(en-GB)': 'b c', ':lang(fr)': 'f' },
  },
  {
    about: 'disabled controls',
    html: `<fieldset disabled id=f><legend><input id=a></legend><legend><input id=b></legend>
      <select id=s><optgroup id=g><option id=o></select></fieldset><p disabled>
      <select id=t><optgroup disabled id=h><option id=p></optgroup><option id=q></select>`,
    matches: { ':disabled': 'f b s g o h p', ':enabled': 'a t q' },
  },
  {
    about: 'checked controls',
    html: `<input id=a type=CHECKBOX checked><input checked><input type=radio checked name=n>
      <form id=f><input type=radio checked name=n></form><input id=c type=radio checked name=n form=f>
      <input id=b type=radio checked><input type=radio checked name=n>
      <table><form><tr><td><input id=d type=radio checked name=n></td></tr></form></table>
      <select><option disabled><option id=e><option></select><select size=2><option></select>
      <select><option selected><option id=g selected></select>
      <select multiple><option><option id=h selected><option id=i selected></select>`,
    matches: { ':checked': 'a c b d e g h i' },
  },
  {
    about: 'XHTML',
    contentType: XHTML,
    html: `<html xmlns="http://www.w3.org/1999/xhtml" xmlns:e="urn:e"><head><title id="t"/></head><body>
      <e:title id="e" xml:lang="fr">&lt;&#160;"</e:title><P id="P" TYPE="a" class="X"/><p xmlns="urn:p" id="q"/><br e:role="&#10;&lt;"/>
      <p id="p" e:type="toc" type="A"><script>1 &lt; 2</script><!--c--><?a b?></p>
      <svg xmlns="http://www.w3.org/2000/svg" id="s" viewBox="1"><clipPath id="c"/></svg></body></html>`,
    matches: {
      title: 't e',
      P: 'P',
      p: 'q p',
      '[TYPE]': 'P',
      '[type=a], [e\\:type], .x, clippath, [xmlns], [viewbox]': '',
      '[*|type=toc]': 'p',
      '[viewBox] clipPath': 'c',
      ':lang(fr)': 'e',
    },
  },
];

/** Browsers refuse these too. Each comes with what the message must name. */
export const WRONG_SELECTORS = {
  '': 'its end',
  'a,': 'its end',
  'a >': 'its end',
  '> a': '">" at offset 0',
  'a > > b': '">" at offset 4',
  'a < b': '"<"',
  'a)': '")"',
  'a/**/b': '"b"',
  '#1': '"#1"',
  '.1a': '".1a"',
  '[a=1]': '"1"',
  '[a!=b]': '"!"',
  '[a=b x]': '"x"',
  '[a i]': '"i"',
  '[xlink:href]': '":"',
  '[a]b': '"b"',
  'svg|a': '"svg|"',
  ':not()': '")"',
  ':has(:has(a))': '":has()"',
  ':nth-child(2 n)': '":nth-child()"',
  ':nth-child(\\31 )': '":nth-child()"',
  ':nth-child(1.5)': '"1.5"',
  ':nth-of-type(1 of a)': '"of"',
  ':contains()': '":contains()" takes plain words',
  ":contains(it's)": 'in quotes',
  ':contains(a (b))': 'in quotes',
  ':contains(*/*)': 'in quotes',
  ':contains("a" b)': '"b"',
  'li:first': '":first"',
};

/** Browsers accept these. */
export const UNSUPPORTED_SELECTORS = {
  'a:hover': '":hover"',
  ':is(a, :visited)': '":visited"',
  'p::before': '"::before"',
  ':dir(rtl)': '":dir()"',
};
