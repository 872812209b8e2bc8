// The part of tree construction that the tokenizer depends on: whether a tag is HTML, and so may
// switch the text mode, and whether CDATA is allowed. From an `svg` or `math` tag inwards there is
// a stack of open elements. Outside, a count for each name tells whether an end tag closes an
// ancestor. docs/limits.md lists where this differs from a full tree.

import { identifyField } from './annotate';
import { Match, matchLiteral } from './characters';
import { breaksOut, isBlock, isNeverClosed, isTablePart } from './element-kinds';
import { Flag, Head, Kind, Limit, Namespace, Size } from './layout';
import { Name } from './names';
import { setTextMode, textModeOf } from './raw-text';
import { emitTokenWithFields, fieldAt, kindOf, nameOf } from './records';
import { FOREIGN_STACK, OPEN_COUNT_SLOTS, OPEN_COUNTS, pause, state } from './state';

const enum Role {
  Html,
  Foreign,
  /** A MathML `annotation-xml` that holds no HTML. */
  Annotation,
  /** The integration points: start tags inside them are HTML again. */
  HtmlPoint,
  MathTextPoint,
}

@unmanaged
class OpenElement {
  /** A `Name`, or a negative number from the hash of an unknown one. */
  key: i32;
  /** `Flag.Svg`, `Flag.MathMl` or zero, and the flags of the text inside. */
  flags: u16;
  role: u16;
}

const BUCKET_BITS = ctz(OPEN_COUNT_SLOTS - Limit.Names);
const ELEMENT_SIZE = 8;
/** Bounds the search for an end tag's element. Deeper elements take turns in the last entry. */
const MAX_DEPTH = 256;
const NAMESPACE_FLAGS = Flag.Svg | Flag.MathMl;
const TEXT_FLAGS = Flag.InSvgTitle | Flag.InForeignData;

/** Whether a `font` breaks out, or an `annotation-xml` holds HTML. */
const enum Verdict {
  Open,
  Yes,
  No,
}

export function foreignStackEnd(): i32 {
  return FOREIGN_STACK + state.depth * ELEMENT_SIZE;
}

function elementAt(index: i32): OpenElement {
  return changetype<OpenElement>(FOREIGN_STACK + index * ELEMENT_SIZE);
}

function currentElement(): OpenElement {
  return elementAt(state.depth - 1);
}

/** Known names have a count each. Unknown ones share the rest, by the best bits of their hash. */
function countSlot(key: i32): i32 {
  return key >= 0 ? key : Limit.Names + ((key & i32.MAX_VALUE) >> (31 - BUCKET_BITS));
}

// @inline
export function countHtmlTag(slot: i32, kind: Kind): void {
  // A start tag adds one and an end tag takes one.
  const count = <i32>load<u16>(2 * slot, OPEN_COUNTS) + Kind.SelfClosingTag - kind;
  store<u16>(2 * slot, max(count, 0), OPEN_COUNTS);
}

function isOpenOutside(key: i32): bool {
  return load<u16>(2 * countSlot(key), OPEN_COUNTS) > 0;
}

export function allowsCdata(): bool {
  if (state.guided) return state.guideAllowsCdata;
  return state.depth > 0 && currentElement().role !== Role.Html;
}

/** Starts as the content of an element, which no tag of the input can close. */
export function enterContext(name: Name, space: Namespace): void {
  popTo(0);
  state.head = state.textHead;
  if (space === Namespace.Html) setTextMode(textModeOf(name), Name.Unknown);
  else if (!state.guided) push(name, space === Namespace.Svg ? Flag.Svg : Flag.MathMl);
  state.floor = state.depth;
}

/** Emits the tag that ends at `end`, and chooses how to read what follows it. */
export function followTag(end: i32): i32 {
  const kind = kindOf(state.head);
  const name = nameOf(state.head);
  if (state.guided) {
    emitTokenWithFields(end);
    const isSettled = kind === Kind.EndTag || name === Name.Unknown || name >= Name.Svg;
    return isSettled ? end : pause(end);
  }
  const key = name === Name.Unknown ? <i32>state.nameHash | i32.MIN_VALUE : name;
  let space = 0;
  if (state.depth === 0 && key !== Name.Svg && key !== Name.Math) {
    countHtmlTag(countSlot(key), kind === Kind.EndTag ? kind : Kind.StartTag);
  } else {
    judgeAttributes();
    space = kind === Kind.EndTag ? followEndTag(key) : followStartTag(key, kind);
  }
  state.verdict = Verdict.Open;
  state.head |= space;
  emitTokenWithFields(end);
  if (kind !== Kind.EndTag && space === 0) setTextMode(textModeOf(name), name);
  return end;
}

/** Looks at the unfinished tag's attributes so far. A slide calls it before it drops them. */
export function judgeAttributes(): void {
  const name = nameOf(state.head);
  if (name !== Name.Font && name !== Name.AnnotationXml) return;
  for (let offset = state.firstField; offset < state.fieldBytes; offset += Size.Field) {
    if (state.verdict !== Verdict.Open) return;
    const field = fieldAt(offset);
    const attribute = identifyField(field);
    if (name === Name.Font) {
      const isPresentational =
        attribute === Name.Color || attribute === Name.Face || attribute === Name.Size;
      if (isPresentational) state.verdict = Verdict.Yes;
    } else if (attribute === Name.Encoding) {
      const start = field.valueStart;
      const length = field.valueEnd - start;
      state.verdict = namesHtml(start, length) ? Verdict.Yes : Verdict.No;
    }
  }
}

function namesHtml(start: i32, length: i32): bool {
  const mediaType = length === 'text/html'.length ? 'text/html' : 'application/xhtml+xml';
  return length === mediaType.length && matchLiteral(start, mediaType, true) === Match.Yes;
}

/** Returns the flag of the element's namespace, or zero for HTML. */
function followStartTag(key: i32, kind: Kind): i32 {
  let space = key === Name.Svg ? Flag.Svg : key === Name.Math ? Flag.MathMl : 0;
  if (state.depth > 0 && !takesHtml(currentElement(), key)) {
    if (breaksOut(key) || (key === Name.Font && state.verdict === Verdict.Yes)) breakOut();
    else space = currentElement().flags & NAMESPACE_FLAGS;
  }
  if (space === 0) openHtmlElement(key);
  else if (kind === Kind.StartTag) push(key, space);
  return space;
}

function takesHtml(element: OpenElement, key: i32): bool {
  switch (<Role>element.role) {
    case Role.Foreign:
      return false;
    case Role.Annotation:
      return key === Name.Svg;
    case Role.MathTextPoint:
      return key !== Name.Mglyph && key !== Name.Malignmark;
    default:
      return true;
  }
}

function breakOut(): void {
  let depth = state.depth;
  while (depth > state.floor && !takesHtml(elementAt(depth - 1), Name.Unknown)) depth--;
  popTo(depth);
}

function openHtmlElement(key: i32): void {
  if (state.depth > 0) {
    if (isTablePart(key)) {
      const table = findHtmlElement(Name.Table);
      if (table >= 0) popTo(table + 1);
      else if (isOpenOutside(Name.Table)) popTo(state.floor);
      else return;
    }
    if (isBlock(key)) closeInside(Name.P);
    if (key === Name.A || (key === Name.Li && currentElement().key === key)) closeInside(key);
  }
  if (state.depth === 0) countHtmlTag(countSlot(key), Kind.StartTag);
  else if (!isNeverClosed(key)) push(key, 0);
}

function followEndTag(key: i32): i32 {
  if (key === Name.P || key === Name.Br) breakOut();
  for (let index = state.depth - 1; index >= state.floor; index--) {
    const element = elementAt(index);
    if (element.role === Role.Html) break;
    if (element.key === key) {
      popTo(index);
      return element.flags & NAMESPACE_FLAGS;
    }
  }
  const index = findHtmlElement(key);
  if (index >= 0) {
    popTo(index);
  } else if (index === OUTSIDE && isOpenOutside(key) && !isNeverClosed(key)) {
    popTo(state.floor);
    countHtmlTag(countSlot(key), Kind.EndTag);
  }
  return 0;
}

const OUTSIDE = -1;
const OUT_OF_SCOPE = -2;

/** The index of the HTML element that an end tag would close, or why the stack has none. */
function findHtmlElement(key: i32): i32 {
  const crossesScopes = key === Name.Table || key === Name.Template || isTablePart(key);
  const crossesBlocks = crossesScopes || isBlock(key);
  for (let index = state.depth - 1; index >= state.floor; index--) {
    const element = elementAt(index);
    if (element.role === Role.Foreign) continue;
    if (element.role !== Role.Html) {
      if (!crossesScopes) return OUT_OF_SCOPE;
    } else if (element.key === key) {
      return index;
    } else if (
      element.key === Name.Table ? key !== Name.Template : !crossesBlocks && isBlock(element.key)
    ) {
      return OUT_OF_SCOPE;
    }
  }
  return OUTSIDE;
}

function closeInside(name: Name): void {
  const index = findHtmlElement(name);
  if (index >= 0) popTo(index);
}

function push(key: i32, space: i32): void {
  const inherited = state.textHead & TEXT_FLAGS;
  const index = min(state.depth, MAX_DEPTH - 1);
  const element = elementAt(index);
  element.key = key;
  element.flags = <u16>(space | inherited | textFlagsOf(key, space));
  element.role = <u16>roleOf(key, space);
  popTo(index + 1);
}

function popTo(depth: i32): void {
  state.depth = depth;
  state.lowestPlainHead = (depth > 0 ? Limit.Names : Name.Math + 1) << Head.NameShift;
  state.textHead = Head.Text | (depth > 0 ? currentElement().flags & TEXT_FLAGS : 0);
}

function roleOf(key: i32, space: i32): Role {
  if (space === 0) return Role.Html;
  if (space === Flag.Svg) {
    const isPoint = key === Name.Foreignobject || key === Name.Desc || key === Name.Title;
    return isPoint ? Role.HtmlPoint : Role.Foreign;
  }
  if (key === Name.AnnotationXml) {
    return state.verdict === Verdict.Yes ? Role.HtmlPoint : Role.Annotation;
  }
  const isPoint =
    key === Name.Mi || key === Name.Mo || key === Name.Mn || key === Name.Ms || key === Name.Mtext;
  return isPoint ? Role.MathTextPoint : Role.Foreign;
}

function textFlagsOf(key: i32, space: i32): i32 {
  if (space === Flag.Svg && key === Name.Title) return Flag.InSvgTitle;
  const isData =
    key === Name.Script || key === Name.Style || (space === Flag.Svg && key === Name.Desc);
  return isData ? Flag.InForeignData : 0;
}
