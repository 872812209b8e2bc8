// Well-formed XHTML, with `[href, text]` for each of its links.

export const AS_XHTML = { contentType: 'application/xhtml+xml' };

const HTML = 'http://www.w3.org/1999/xhtml';
const SVG = 'http://www.w3.org/2000/svg';

export const XHTML_CASES = [
  ['<title/><a id="p"/>no<a href="1">a<![CDATA[ <b>&amp; ]]></a>', [['1', 'a <b>&amp;']]],
  [
    '<a href="1">a<a href="2">b</a>c</a><a href="3"/>no',
    [
      ['1', 'ac'],
      ['2', 'b'],
      ['3', ''],
    ],
  ],
  ['<p><div><textarea><a href="1">a</a></textarea></div></p>', [['1', 'a']]],
  ['<a href="1">a<script>b &lt; c</script><style/>d</a>', [['1', 'ad']]],
  ['<A href="no">no</A><a HREF="no">no</a>', []],
  ['<a href="a\n\tb&#10;&#150;">&#x96;<![CDATA[&#150;]]></a>', [['a  b\n\x96', '\x96&#150;']]],
  ['<?pi <a href="no"> ?><?a:b.c d?><_x><é/></_x><a href="1"/>', [['1', '']]],
  [`<h:a xmlns:h="${HTML}" href="1">a</h:a><h:a xmlns:h="urn:x" href="no"/>`, [['1', 'a']]],
  [`<p xmlns:h="${HTML}"><i xmlns:h="urn:x"/><b><h:a href="1"/></b></p>`, [['1', '']]],
  [`<x xmlns="urn:x"><a href="no"/><a xmlns="${HTML}" href="1"/></x>`, [['1', '']]],
  [
    `<svg xmlns="${SVG}" viewBox="0 0 1 1"><linearGradient/><feBlend/><a href="1"><title>t</title><p>a</p></a></svg>`,
    [['1', 'a']],
  ],
  ['<template><a href="no"/></template><template/><a href="1"/>', [['1', '']]],
].map(([body, links]) => ({
  body,
  links,
  xhtml: `<?xml version="1.0"?>\n<!DOCTYPE html [ <!ENTITY e "<a href='no'>"> ]>\n<html xmlns="${HTML}"><body>${body}</body></html>\n`,
}));
