// The rules for parsing tokens in foreign content.

import { Flag, Head, Skip, TagFlag } from '../layout';
import { traitsOf } from '../lookup/traits';
import { Name } from '../names';
import { Trait } from '../traits';
import { isOnly } from './characters';
import { declaresHtml, isPresentational } from './host';
import { insertQualified, insertText } from './insertion';
import { keyOfTag, topmostAt } from './scopes';
import { pop, popThrough } from './stack';
import { barFrameset, isFramesetOk, tree } from './tree-state';

/** `space` is `Trait.Svg` or `Trait.MathMl`. */
export function foreignTraits(name: i32, space: i32): i32 {
  const traits = traitsOf(name);
  if (space === Trait.Svg) {
    return (traits & Trait.PointInSvg) === 0 ? space : space | Trait.ScopeBarrier | Trait.HtmlPoint;
  }
  if (name === Name.AnnotationXml) return space | Trait.ScopeBarrier | Trait.AnnotationXml;
  return (traits & Trait.PointInMath) === 0 ? space : space | Trait.ScopeBarrier | Trait.TextPoint;
}

export function insertForeignElement(name: i32, space: i32): void {
  let traits = foreignTraits(name, space);
  if ((traits & Trait.AnnotationXml) !== 0 && declaresHtml(tree.token)) traits |= Trait.HtmlPoint;
  const flags =
    (space === Trait.Svg ? TagFlag.Svg : TagFlag.MathMl) |
    ((traits & Trait.IntegrationPoint) === 0 ? 0 : TagFlag.HoldsHtml);
  insertQualified((name << Head.NameShift) | flags, traits, true);
}

function takesHtmlStartTag(traits: i32, name: i32): bool {
  if ((traits & Trait.HtmlPoint) !== 0) return true;
  if ((traits & Trait.AnnotationXml) !== 0) return name === Name.Svg;
  return (traits & Trait.TextPoint) !== 0 && name !== Name.Mglyph && name !== Name.Malignmark;
}

function breaksOut(name: i32): bool {
  return name === Name.Font
    ? isPresentational(tree.token)
    : (traitsOf(name) & Trait.BreaksOut) !== 0;
}

function breakOut(): void {
  while ((tree.current.traits & (Trait.Html | Trait.IntegrationPoint)) === 0) pop();
}

// Each of the three returns whether it has dealt with the token. If not, the insertion mode does.

export function textInForeignContent(): bool {
  if ((tree.current.traits & Trait.IntegrationPoint) !== 0) return false;
  insertText(Flag.InForeign);
  if (isFramesetOk() && !isOnly(Skip.Spaces | Skip.Nulls)) barFrameset();
  return true;
}

export function startTagInForeignContent(name: i32): bool {
  const traits = tree.current.traits;
  if (takesHtmlStartTag(traits, name)) return false;
  if (breaksOut(name)) {
    breakOut();
    return false;
  }
  insertForeignElement(name, traits & Trait.Foreign);
  return true;
}

export function endTagInForeignContent(name: i32): bool {
  if (name === Name.P || name === Name.Br) {
    breakOut();
    return false;
  }
  if (tree.depth === 1) return true;
  const element = topmostAt(keyOfTag(true, false));
  if (element.rank <= tree.current.htmlRank) return false;
  popThrough(element, true);
  return true;
}
