// The pseudo-classes that the HTML Standard defines by an element's tag and those of its ancestors.

import { Name } from '../../assembly/names.js';
import { Namespace } from '../../assembly/terms.js';
import { decodeName } from '../text/names.js';
import { hasAttribute, hasFirstSubtag } from './attributes.js';
import { allOf, anyOf, not } from './logic.js';
import { isHtml, selectorName } from './names.js';
import { NO_VALUE_NEEDED, Relation, State, type Subject, type Test } from './types.js';

/** Makes a step of the selector, and gives the test that asks for it. */
export type Relate = (relation: Relation, test: Test) => Test;

const LANG = selectorName('lang');
const XML_LANG = selectorName('xml:lang');
/** Subtags have one to eight letters or digits, and the first has no digit. */
const MALFORMED_LANGUAGE = /^[a-z]*\d|[^a-z\d-]|[^-]{9}|^-|--|-$/;

const hasHref = hasAttribute(selectorName('href'));
const hasXlinkHref = hasAttribute(selectorName('xlink:href'));
const hasMap = hasAttribute(selectorName('usemap'));
const hasDisabled = hasAttribute(selectorName('disabled'));

/** Chromium counts an image that has a map. */
export const LINK_NAMES: readonly Name[] = [Name.A, Name.Area, Name.Img];

export const isLink: Test = (subject, element) => {
  const name = subject.name(element);
  if (!LINK_NAMES.includes(name)) return false;
  const namespace = subject.namespace(element);
  if (namespace === Namespace.Html) return (name === Name.Img ? hasMap : hasHref)(subject, element);
  if (namespace !== Namespace.Svg || name !== Name.A) return false;
  return hasHref(subject, element) || hasXlinkHref(subject, element);
};

function ownLanguage(subject: Subject, element: number, shortest: number): string | undefined {
  const namespace = subject.namespace(element);
  const readsXml = namespace !== Namespace.Html || subject.isXhtml;
  return (
    (readsXml ? subject.attribute(element, XML_LANG, shortest) : undefined) ??
    (namespace === Namespace.MathMl ? undefined : subject.attribute(element, LANG, shortest))
  );
}

export function languageTest(range: string, relate: Relate): Test {
  const wanted = decodeName(range);
  const isInRange: Test = (subject, element) => {
    const language = decodeName(ownLanguage(subject, element, 0) ?? subject.defaultLanguage());
    return hasFirstSubtag(language, wanted) && !MALFORMED_LANGUAGE.test(language);
  };
  const test: Test = (subject, element) => {
    const decides =
      ownLanguage(subject, element, NO_VALUE_NEEDED) !== undefined ||
      subject.hasState(element, State.Root);
    return (decides ? isInRange : inherits)(subject, element);
  };
  const inherits = relate(Relation.Parent, test);
  return test;
}

/** Whether the nearest ancestor that passes `stops` passes `test` too. */
function nearest(stops: Test, test: Test, relate: Relate): Test {
  const above: Test = relate(Relation.Parent, (subject, element) =>
    (stops(subject, element) ? test : above)(subject, element),
  );
  return above;
}

const isControl = isHtml(Name.Button, Name.Input, Name.Select, Name.Textarea, Name.Fieldset);
const isSelect = isHtml(Name.Select);
const isGroup = isHtml(Name.Optgroup);
const isOption = isHtml(Name.Option);
const endsOptionList = isHtml(Name.Select, Name.Option, Name.Datalist);

export const canBeDisabled: Test = anyOf([isControl, isGroup, isOption]);

export function disabledTest(relate: Relate): Test {
  const isLegend = isHtml(Name.Legend);
  const isFirstLegend = allOf([isLegend, not(relate(Relation.EarlierSibling, isLegend))]);
  const isBarred = allOf([
    relate(Relation.Parent, allOf([isHtml(Name.Fieldset), hasDisabled])),
    not(isFirstLegend),
  ]);
  const controlIsDisabled = anyOf([hasDisabled, isBarred, relate(Relation.Ancestor, isBarred)]);
  const endsGroup = anyOf([endsOptionList, isGroup]);
  const selectIsDisabled = allOf([isSelect, controlIsDisabled]);
  const groupIsDisabled = allOf([
    isGroup,
    anyOf([hasDisabled, nearest(endsGroup, selectIsDisabled, relate)]),
  ]);
  const inDisabledList = nearest(endsGroup, anyOf([selectIsDisabled, groupIsDisabled]), relate);
  return anyOf([
    allOf([isControl, controlIsDisabled]),
    groupIsDisabled,
    allOf([isOption, anyOf([hasDisabled, inDisabledList])]),
  ]);
}
