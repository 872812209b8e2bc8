// A program that takes all code out of a page, and markup that tries to get past it.

import * as fc from 'fast-check';
import { HTMLRewriter } from 'taglex/rewriter';
import { EDITS } from './rewriter-edits.js';

const MORE_EDITS = { ...EDITS, rename: (element) => Object.assign(element, { tagName: 'span' }) };
const NAMES =
  `a b p div span li form select option table tr td caption col template svg math desc title mi mtext
  foreignObject annotation-xml mglyph style textarea xmp noscript noembed iframe frameset head body html
  font button object h1 nobr br input x-y plaintext search clipPath base`.split(/\s+/);
const BAIT = [
  '<img src=x onerror=f()>',
  '<script>f()</script>',
  '<style><img src=x onerror=f()></style>',
  '<style><a title="</style><img src=x onerror=f()>"></style>',
  '<![CDATA[><img src=x onerror=f()>]]>',
  '<![CDATA[><a title="]]><img src=x onerror=f()>">',
  '<textarea><a title="</textarea><img src=x onerror=f()>">',
  '<frameset onload=f()>',
  '<body onload=f()>',
];
const OTHERS = [
  '<annotation-xml encoding=text/html>',
  '<font color=red>',
  '<a is>',
  '<b is>',
  '<input type=hidden>',
  'x',
  '<',
  '<!--c-->',
];

/** `[html, names]`: a page, and the names of the elements that are to be unwrapped or edited. */
export const baitedSoup = fc.subarray(NAMES, { minLength: 2, maxLength: 6 }).chain((some) => {
  const tags = [...some, 'svg', 'math'].flatMap((name) => [`<${name}>`, `<${name}>`, `</${name}>`]);
  const piece = fc.oneof(
    { arbitrary: fc.constantFrom(...tags), weight: 8 },
    { arbitrary: fc.constantFrom(...OTHERS), weight: 1 },
    { arbitrary: fc.constantFrom(...BAIT), weight: 1 },
  );
  return fc.tuple(
    fc
      .tuple(fc.array(piece, { maxLength: 9, size: 'max' }), fc.constantFrom(...BAIT))
      .map((all) => all.flat().join('')),
    fc.record({
      unwrap: fc.subarray([...some, 'svg', 'math'], { maxLength: 3 }),
      edited: fc.subarray([...some, 'svg'], { maxLength: 2 }),
      edit: fc.constantFrom(...Object.keys(MORE_EDITS)),
    }),
  );
});

const LIVE = '<img src=x onerror=f()>';

/** A page, its edits, and whether it is refused. */
export const REVIVALS = [
  ['<svg><script>1</script></svg><frameset onload=f()>', {}, false],
  ['<template></template><p><frameset onload=f()>', {}, false],
  ['<html><form><frameset><script>f()</script>', { edited: ['form'] }, false],
  [`<svg><desc><a></desc><style>${LIVE}</style>`, { unwrap: ['a'] }, false],
  [`<div><svg><head><style>${LIVE}</style>`, { unwrap: ['div'] }, false],
  [`<svg><math><title><noembed>${LIVE}`, { unwrap: ['svg', 'title'] }, false],
  [`<math><mtext><mglyph><style><a title="</style>${LIVE}">`, { unwrap: ['mglyph'] }, false],
  [
    `<body><svg></body><style><a title="</style>${LIVE}">`,
    { edited: ['body'], edit: 'append' },
    true,
  ],
  [
    `<head><x-y><frameset><textarea><a title="</textarea>${LIVE}">`,
    { edited: ['x-y'], edit: 'before' },
    false,
  ],
  [`<math><svg><mtext><body><style>${LIVE}</style>`, { unwrap: ['mtext', 'svg'] }, false],
  [`<td><svg></td><style>${LIVE}</style>`, {}, true],
  [`<foreignObject><svg></foreignObject><style>${LIVE}</style>`, {}, true],
  [`<svg><desc><feBlend><svg></feBlend><style>${LIVE}</style>`, {}, true],
  [`<p><a is></p><svg></a><style>${LIVE}</style>`, {}, true],
  [`<span><search><svg></span><style><a title="</style>${LIVE}">`, {}, true],
  [`<template><base><td><svg></td><style></template>${LIVE}</style>`, {}, true],
  [`<search><template></template><svg><path></svg><style>${LIVE}</style>`, {}, false],
  [`<div><svg></div><style>${LIVE}</style>`, {}, false],
];

export function defusing({ unwrap = [], edited = [], edit = 'remove' }, options?) {
  const isAmong = (names, { tagName }) => names.some((name) => name.toLowerCase() === tagName);
  return new HTMLRewriter(options).on('*', {
    element(element) {
      for (const [name] of element.attributes)
        if (name.startsWith('on')) element.removeAttribute(name);
      if (isAmong(['script'], element)) element.remove();
      else if (isAmong(unwrap, element)) element.removeAndKeepContent();
      else if (isAmong(edited, element)) MORE_EDITS[edit](element);
    },
  });
}

/** Undefined for a refusal. */
export function defused(html, edits, options?) {
  try {
    return defusing(edits, options).transform(html);
  } catch (error) {
    if (error.code !== 'unserializable-token') throw error;
    return undefined;
  }
}

/** Runs in the browser: whether each page has a script or a handler, also in a template. */
export function holdCode(pages) {
  return pages.map((html) => {
    const roots = [new DOMParser().parseFromString(html, 'text/html')];
    // A document's or a form's named elements can hide its methods.
    const { matches, getAttributeNames } = Element.prototype;
    for (const root of roots) {
      const { querySelectorAll } = (root === roots[0] ? Document : DocumentFragment).prototype;
      for (const each of querySelectorAll.call(root, '*')) {
        const names = getAttributeNames.call(each);
        if (matches.call(each, 'script') || names.some((name) => name.startsWith('on')))
          return true;
        if (each instanceof HTMLTemplateElement) roots.push(each.content);
      }
    }
    return false;
  });
}

/** The elements of a tree that hold code, also in templates. */
export function codeIn(node) {
  const isCode =
    node.name === 'script' || Object.keys(node.attribs ?? {}).some((name) => name.startsWith('on'));
  return [...(isCode ? [node.name] : []), ...(node.children ?? []).flatMap(codeIn)];
}
