// A shortcut for an input that can be read again. Until a page has a frameset, a `col` after a template,
// or SVG or MathML that holds HTML or is not well nested, a tag's name alone decides the text mode.
// At any of those this gives no answer, and the wrapper starts again under the tree rules.

import { kindOf, nameOf, Token } from '../core/records';
import { state } from '../core/state';
import { Area, Guide, Head, Limit, Size, TagFlag } from '../layout';
import { traitsOf } from '../lookup/traits';
import { Name } from '../names';
import { Kind } from '../terms';
import { Trait } from '../traits';
import { setTextMode, textModeOf } from './raw-text';

const KEY_SIZE = 8;
/** The area holds this, and then a key for each open foreign element. */
@unmanaged
class Shortcut {
  depth: i32;
  /** The `TagFlag` of the outermost. */
  space: u8;
  isInPoint: bool;
  sawTemplate: bool;
}

const shortcut = changetype<Shortcut>(Area.SureStack);

export function isSurelyInForeignContent(): bool {
  return shortcut.depth > 0;
}

export function setForeignDepth(depth: i32): void {
  shortcut.depth = depth;
  state.lowestPlainHead = (depth > 0 ? Limit.Names : Name.Col + 1) << Head.NameShift;
}

/** Returns false if it is not sure what the tag does. */
export function followSurely(tag: Token): bool {
  const name = nameOf(tag.head);
  const isEndTag = kindOf(tag.head) === Kind.EndTag;
  const trustsNames = state.guide === <u8>Guide.Names;
  const opensForeign = !isEndTag && !trustsNames && (name === Name.Svg || name === Name.Math);
  if (shortcut.depth > 0 || opensForeign) {
    if (shortcut.depth === 0)
      shortcut.space = <u8>(name === Name.Svg ? TagFlag.Svg : TagFlag.MathMl);
    tag.head |= shortcut.space;
    const key = name === Name.Unknown ? tag.fingerprint : <u64>name;
    return isEndTag ? closeForeign(key) : openForeign(tag, name, key);
  }
  if (isEndTag) return true;
  if (name === Name.Template) shortcut.sawTemplate = true;
  setTextMode(textModeOf(name), name);
  return trustsNames || (name !== Name.Frameset && !(name === Name.Col && shortcut.sawTemplate));
}

function openForeign(tag: Token, name: Name, key: u64): bool {
  const traits = traitsOf(name);
  const depth = shortcut.depth + 1;
  const mayBeHtml = shortcut.isInPoint || (traits & Trait.BreaksOut) !== 0 || name === Name.Font;
  if (mayBeHtml || depth * KEY_SIZE === Size.SureStack) return false;
  if (kindOf(tag.head) === Kind.SelfClosingTag) return true;
  store<u64>(depth * KEY_SIZE, key, Area.SureStack);
  shortcut.isInPoint =
    (traits & (Trait.PointInSvg | Trait.PointInMath)) !== 0 || name === Name.AnnotationXml;
  setForeignDepth(depth);
  return true;
}

function closeForeign(key: u64): bool {
  if (load<u64>(shortcut.depth * KEY_SIZE, Area.SureStack) !== key) return false;
  shortcut.isInPoint = false;
  setForeignDepth(shortcut.depth - 1);
  return true;
}
