// Tests of an element's attributes, with classes and IDs.

import { Namespace } from '../../assembly/terms.js';
import { NAMESPACED_ATTRIBUTES } from '../structure/foreign-names.js';
import { decodeName } from '../text/names.js';
import { isSpace } from '../text/whitespace.js';
import { allOf, anyOf, NEVER, not } from './logic.js';
import { selectorName } from './names.js';
import type { AttributeSyntax, Operator } from './syntax.js';
import { NO_VALUE_NEEDED, type SelectorName, type Test } from './types.js';

/** The Standard's list of the attributes of HTML elements whose values match in any case. */
const CASELESS = new Set(
  `accept accept-charset align alink axis bgcolor charset checked clear codetype color compact
  declare defer dir direction disabled enctype face frame hreflang http-equiv lang language link
  media method multiple nohref noresize noshade nowrap readonly rel rev rules scope scrolling
  selected shape target text type valign valuetype vlink`.split(/\s+/),
);

const WHITESPACE = /[\t\n\f\r ]/;
const HYPHEN = 0x2d;

type Comparison = (value: string, wanted: string) => boolean;

const COMPARISONS: Record<Operator, Comparison> = {
  '=': (value, wanted) => value === wanted,
  '~=': hasWord,
  '|=': hasFirstSubtag,
  '^=': (value, wanted) => value.startsWith(wanted),
  '$=': (value, wanted) => value.endsWith(wanted),
  '*=': (value, wanted) => value.includes(wanted),
};

const inXhtml: Test = (subject) => subject.isXhtml;
const keepsPrefixes: Test = (subject) => subject.keepsPrefixes;
const inQuirksMode: Test = (subject) => subject.isQuirks;
const isHtmlInHtml: Test = (subject, element) =>
  !subject.isXhtml && subject.namespace(element) === Namespace.Html;

function hasWord(value: string, word: string): boolean {
  for (let start = value.indexOf(word); start >= 0;) {
    const end = start + word.length;
    const startsWord = start === 0 || isSpace(value.charCodeAt(start - 1));
    if (startsWord && (end === value.length || isSpace(value.charCodeAt(end)))) return true;
    // The word holds no whitespace, so none can start inside this find.
    start = value.indexOf(word, end);
  }
  return false;
}

export function hasFirstSubtag(value: string, wanted: string): boolean {
  return (
    value.startsWith(wanted) &&
    (value.length === wanted.length || value.charCodeAt(wanted.length) === HYPHEN)
  );
}

export function hasAttribute(name: SelectorName): Test {
  return (subject, element) => subject.attribute(element, name, NO_VALUE_NEEDED) !== undefined;
}

/** `ignoresCase` is undefined where case always matters. */
function valueTest(
  name: SelectorName,
  operator: Operator,
  wanted: string,
  ignoresCase: Test | undefined,
): Test {
  if (wanted === '' && operator !== '=' && operator !== '|=') return NEVER;
  if (operator === '~=' && WHITESPACE.test(wanted)) return NEVER;
  const compare = COMPARISONS[operator];
  const lowerCase = decodeName(wanted);
  const { length } = wanted;
  return (subject, element) => {
    const value = subject.attribute(element, name, length);
    if (value === undefined || value.length < length) return false;
    return ignoresCase?.(subject, element)
      ? compare(decodeName(value), lowerCase)
      : compare(value, wanted);
  };
}

export function idTest(id: string): Test {
  return valueTest(selectorName('id'), '=', id, inQuirksMode);
}

export function classTest(name: string): Test {
  return valueTest(selectorName('class'), '~=', name, inQuirksMode);
}

function caseRuleOf({ prefix, name, flag }: AttributeSyntax): Test | undefined {
  if (flag !== undefined) return flag === 'i' ? () => true : undefined;
  return prefix === undefined && CASELESS.has(decodeName(name)) ? isHtmlInHtml : undefined;
}

/**
 * In XHTML, and on an SVG or MathML element, `xlink:href` is `href` in a namespace. There only
 * `*|href` matches it.
 */
export function attributeTest(syntax: AttributeSyntax): Test {
  const { prefix, name, operator, value } = syntax;
  const testOf = (written: string, isPrefixed = false): Test =>
    operator === undefined
      ? hasAttribute(selectorName(written, isPrefixed))
      : valueTest(selectorName(written, isPrefixed), operator, value, caseRuleOf(syntax));
  const lowerCase = decodeName(name);
  let plain = testOf(name);
  if (NAMESPACED_ATTRIBUTES.has(lowerCase))
    plain = allOf([anyOf([isHtmlInHtml, keepsPrefixes]), plain]);
  else if (name.includes(':')) plain = allOf([anyOf([not(inXhtml), keepsPrefixes]), plain]);
  if (prefix !== '*') return plain;
  const namespaced = [...NAMESPACED_ATTRIBUTES]
    .filter(([, { localName }]) => localName === lowerCase)
    .map(([qualifiedName]) => allOf([not(isHtmlInHtml), testOf(qualifiedName)]));
  return anyOf([plain, ...namespaced, allOf([inXhtml, testOf(name, true)])]);
}
