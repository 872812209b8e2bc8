// The tree construction dispatcher, and the end of the input.

import { Head, Kind, TokenWord } from '../../assembly/layout.js';
import { Name } from '../../assembly/names.js';
import { readDoctype, readText } from '../tokens/read.js';
import type { Builder } from './builder.js';
import { inForeignContent } from './foreign-content.js';
import { afterAfterBody, afterBody } from './modes/after-body.js';
import { initial, takeDoctype } from './modes/before-head.js';
import { afterAfterFrameset } from './modes/frameset.js';
import { closeTemplate } from './modes/in-template.js';
import { keepTextEscaped } from './noscript.js';
import { Trait } from './traits.js';

export function isInForeignContent(builder: Builder): boolean {
  return (builder.adjustedCurrent().traits & Trait.Foreign) !== 0;
}

export function processBatch(builder: Builder): void {
  const { token } = builder;
  const { scanner } = token;
  scanner.annotate();
  const { tokens, length } = scanner;
  for (let at = 0; at < length; at += TokenWord.Count) {
    const head = tokens[at];
    const rules = isInForeignContent(builder) ? inForeignContent : builder.mode;
    const { skipsLineFeed } = builder;
    builder.skipsLineFeed = false;
    token.at = at;
    token.head = head;
    switch (head & Head.KindMask) {
      case Kind.Text: {
        const data = readText(scanner, at, head);
        rules.text(builder, skipsLineFeed && data.startsWith('\n') ? data.slice(1) : data);
        break;
      }
      case Kind.StartTag:
      case Kind.SelfClosingTag:
        rules.startTag(builder, head >> Head.NameShift);
        break;
      case Kind.EndTag:
        rules.endTag(builder, head >> Head.NameShift);
        break;
      case Kind.Doctype:
        if (rules === initial) takeDoctype(builder, readDoctype(scanner, at));
        break;
      default:
        insertComment(builder);
    }
  }
}

function insertComment(builder: Builder): void {
  const { mode, lists, document, stack } = builder;
  const comment = builder.token.toComment();
  const isAfterRoot = mode === afterAfterBody || mode === afterAfterFrameset;
  if (isInForeignContent(builder) || (!isAfterRoot && mode !== afterBody))
    builder.insertNode(comment);
  else
    lists.append(isAfterRoot ? document : (stack.find(Name.Html)?.container ?? document), comment);
}

export function stopParsing(builder: Builder): void {
  const { stack } = builder;
  while (stack.has(Name.Template)) closeTemplate(builder);
  while (builder.mode.leave !== undefined) builder.mode.leave(builder);
  stack.popDownTo(0);
  builder.lists.complete();
  if (!builder.scripting) builder.noscripts.forEach(keepTextEscaped);
}
