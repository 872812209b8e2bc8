// The insertion modes "in head", "in head noscript" and "after head".

import { TextMode } from '../../../assembly/layout.js';
import { Name } from '../../../assembly/names.js';
import type { Builder, InsertionMode } from '../builder.js';
import { TRAITS, Trait } from '../traits.js';
import { inFrameset } from './frameset.js';
import { inBody } from './in-body.js';
import { closeTemplate, openTemplate } from './in-template.js';
import { insertTextElement } from './text.js';

/** The end tags that are not ignored before the body. */
export function impliesBody(name: Name): boolean {
  return name === Name.Body || name === Name.Html || name === Name.Br;
}

/** For a name with `Trait.Metadata`. */
export function insertMetadata(builder: Builder, name: Name): void {
  if (name === Name.Script) insertTextElement(builder, name, TextMode.Script);
  else if (name === Name.Title) insertTextElement(builder, name, TextMode.Rcdata);
  else if (name === Name.Style || name === Name.Noframes)
    insertTextElement(builder, name, TextMode.RawText);
  else if (name === Name.Template) openTemplate(builder);
  else builder.insertVoid(name);
}

function insertWhitespaceOrLeave(builder: Builder, data: string): void {
  const rest = builder.insertLeadingWhitespace(data);
  if (rest !== '') builder.mode.leave?.(builder).text(builder, rest);
}

export const inHead: InsertionMode = {
  text: insertWhitespaceOrLeave,

  startTag(builder, name) {
    if ((TRAITS[name] & Trait.Metadata) !== 0) {
      insertMetadata(builder, name);
    } else if (name === Name.Html || (name === Name.Noscript && builder.scripting)) {
      inBody.startTag(builder, name);
    } else if (name === Name.Noscript) {
      builder.insertElement(name);
      builder.mode = inHeadNoscript;
    } else if (name !== Name.Head) {
      leaveHead(builder).startTag(builder, name);
    }
  },

  endTag(builder, name) {
    if (name === Name.Head) leaveHead(builder);
    else if (name === Name.Template) closeTemplate(builder);
    else if (impliesBody(name)) leaveHead(builder).endTag(builder, name);
  },

  leave: leaveHead,
};

function leaveHead(builder: Builder): InsertionMode {
  builder.stack.pop();
  return builder.switchTo(afterHead);
}

const NOSCRIPT_METADATA = [
  Name.Basefont,
  Name.Bgsound,
  Name.Link,
  Name.Meta,
  Name.Noframes,
  Name.Style,
];

const inHeadNoscript: InsertionMode = {
  text: insertWhitespaceOrLeave,

  startTag(builder, name) {
    if (name === Name.Html || NOSCRIPT_METADATA.includes(name)) inBody.startTag(builder, name);
    else if (name !== Name.Head && name !== Name.Noscript)
      leaveNoscript(builder).startTag(builder, name);
  },

  endTag(builder, name) {
    if (name === Name.Noscript) leaveNoscript(builder);
    else if (name === Name.Br) leaveNoscript(builder).endTag(builder, name);
  },

  leave: leaveNoscript,
};

function leaveNoscript(builder: Builder): InsertionMode {
  builder.stack.pop();
  return builder.switchTo(inHead);
}

export const afterHead: InsertionMode = {
  text: insertWhitespaceOrLeave,

  startTag(builder, name) {
    const { stack, head } = builder;
    if (name === Name.Html) {
      inBody.startTag(builder, name);
    } else if (name === Name.Body) {
      builder.insertElement(name);
      builder.framesetOk = false;
      builder.mode = inBody;
    } else if (name === Name.Frameset) {
      builder.insertElement(name);
      builder.mode = inFrameset;
    } else if ((TRAITS[name] & Trait.Metadata) !== 0 && head !== undefined) {
      const reopened = stack.push(head, Name.Head, TRAITS[Name.Head]);
      insertMetadata(builder, name);
      stack.remove(reopened);
    } else if (name !== Name.Head) {
      implyBody(builder).startTag(builder, name);
    }
  },

  endTag(builder, name) {
    if (impliesBody(name)) implyBody(builder).endTag(builder, name);
  },

  leave: implyBody,
};

function implyBody(builder: Builder): InsertionMode {
  builder.insertImplied(Name.Body);
  return builder.switchTo(inBody);
}
