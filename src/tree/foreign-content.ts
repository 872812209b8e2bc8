// The rules for parsing tokens in foreign content.

import { Name } from '../../assembly/names.js';
import { getKernel } from '../kernel/instance.js';
import type { Builder, InsertionMode } from './builder.js';
import { createForeignElement } from './foreign-names.js';
import { Trait } from './traits.js';
import { isWhitespace } from './whitespace.js';

const HTML_ENCODING = /^(?:text\/html|application\/xhtml\+xml)$/i;
const TEXT_INTEGRATION_POINTS = [Name.Mi, Name.Mo, Name.Mn, Name.Ms, Name.Mtext];
const FONT_ATTRIBUTES = [Name.Color, Name.Face, Name.Size];

/** `space` is `Trait.Svg` or `Trait.MathMl`. */
export function foreignTraits(name: Name, space: number, encoding = ''): number {
  if (space === Trait.Svg) {
    const isPoint = name === Name.Foreignobject || name === Name.Desc || name === Name.Title;
    return isPoint ? space | Trait.ScopeBarrier | Trait.HtmlIntegrationPoint : space;
  }
  if (name === Name.AnnotationXml) {
    const point = HTML_ENCODING.test(encoding) ? Trait.HtmlIntegrationPoint : Trait.None;
    return space | Trait.ScopeBarrier | Trait.AnnotationXml | point;
  }
  const isPoint = TEXT_INTEGRATION_POINTS.includes(name);
  return isPoint ? space | Trait.ScopeBarrier | Trait.TextIntegrationPoint : space;
}

export function insertForeignElement(builder: Builder, name: Name, space: number): void {
  const { token, stack } = builder;
  const tagName = token.tagName();
  const attributes = token.attributes();
  const element = createForeignElement(tagName, attributes, space === Trait.Svg);
  if (token.isSelfClosing) builder.insertNode(element);
  else
    builder.open(
      element,
      stack.keyOf(tagName, true),
      foreignTraits(name, space, attributes.encoding),
    );
}

function takesHtmlStartTag(traits: number, name: Name): boolean {
  if ((traits & Trait.HtmlIntegrationPoint) !== 0) return true;
  if ((traits & Trait.AnnotationXml) !== 0) return name === Name.Svg;
  const isMathOnly = name === Name.Mglyph || name === Name.Malignmark;
  return (traits & Trait.TextIntegrationPoint) !== 0 && !isMathOnly;
}

function breaksOut({ token }: Builder, name: Name): boolean {
  if (name !== Name.Font) return getKernel().exports.breaksOut(name) !== 0;
  return FONT_ATTRIBUTES.some((attribute) => token.attribute(attribute) !== undefined);
}

function breakOut({ stack }: Builder): void {
  while ((stack.current.traits & Trait.Foreign) !== 0) {
    if ((stack.current.traits & Trait.IntegrationPoint) !== 0) return;
    stack.pop();
  }
}

/** Takes every token while the adjusted current node is foreign, and passes on those that are HTML. */
export const inForeignContent: InsertionMode = {
  text(builder, data) {
    const { token } = builder;
    if ((builder.adjustedCurrent().traits & Trait.IntegrationPoint) !== 0) {
      builder.mode.text(builder, data);
      return;
    }
    builder.insertText(token.replaceNulls(data, '\uFFFD'));
    builder.framesetOk &&= isWhitespace(token.replaceNulls(data, ''));
  },

  startTag(builder, name) {
    const { traits } = builder.adjustedCurrent();
    if (takesHtmlStartTag(traits, name)) {
      builder.mode.startTag(builder, name);
    } else if (breaksOut(builder, name)) {
      breakOut(builder);
      builder.mode.startTag(builder, name);
    } else {
      insertForeignElement(builder, name, traits & Trait.Foreign);
    }
  },

  endTag(builder, name) {
    const { stack, token } = builder;
    if (name === Name.P || name === Name.Br) {
      breakOut(builder);
      builder.mode.endTag(builder, name);
    } else if (stack.depth > 1) {
      const key = stack.keyOf(token.tagName(), true);
      if (stack.rankOf(key) > stack.current.htmlRank) stack.popThrough(key);
      else builder.mode.endTag(builder, name);
    }
  },
};
