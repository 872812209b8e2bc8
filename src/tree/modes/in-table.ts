// The insertion modes "in table", "in table text", "in caption" and "in column group".

import { Name } from '../../../assembly/names.js';
import type { Builder, InsertionMode } from '../builder.js';
import { TRAITS, Trait } from '../traits.js';
import { isWhitespace, keepWhitespace } from '../whitespace.js';
import { inBody } from './in-body.js';
import { isHiddenInput } from './in-body-forms.js';
import { insertMetadata } from './in-head.js';
import { inTableBody } from './in-table-body.js';
import { closeTemplate } from './in-template.js';
import { resetInsertionMode } from './reset.js';

export function isTablePart(name: Name): boolean {
  return (TRAITS[name] & Trait.TablePart) !== 0;
}

/** End tags that every table mode ignores, unless it has a rule of its own for them. */
export function isStructuralEndTag(name: Name): boolean {
  return isTablePart(name) || name === Name.Body || name === Name.Html;
}

/** "Clear the stack back to a context", where `name` is that of a table, a row group or a row. */
export function clearStackBackTo({ stack }: Builder, name: Name): void {
  stack.popDownTo(
    Math.max(stack.rankOf(name), stack.rankOf(Name.Template), stack.rankOf(Name.Html)),
  );
}

function withFostering<Token>(
  builder: Builder,
  rule: (builder: Builder, token: Token) => void,
  token: Token,
): void {
  builder.isFostering = true;
  rule(builder, token);
  builder.isFostering = false;
}

/** A run of text is one token, so "in table text" has nothing to gather and needs no state. */
export function textInTable(builder: Builder, source: string): void {
  const { key, traits } = builder.stack.current;
  const data = builder.token.replaceNulls(source, '');
  const isTableText = (traits & Trait.Fosters) !== 0 || key === Name.Template;
  if (isTableText && isWhitespace(data)) builder.insertText(data);
  else withFostering(builder, inBody.text, data);
}

export const inTable: InsertionMode = {
  text: textInTable,

  startTag(builder, name) {
    if (isTablePart(name)) {
      openTablePart(builder, name);
    } else if (name === Name.Table) {
      if (closeTable(builder)) builder.mode.startTag(builder, name);
    } else if (name === Name.Style || name === Name.Script || name === Name.Template) {
      insertMetadata(builder, name);
    } else if (name === Name.Input && isHiddenInput(builder)) {
      builder.insertVoid(name);
    } else if (name === Name.Form) {
      if (builder.stack.has(Name.Template) || builder.form !== undefined) return;
      builder.form = builder.insertElement(name).element;
      builder.stack.pop();
    } else {
      withFostering(builder, inBody.startTag, name);
    }
  },

  endTag(builder, name) {
    if (name === Name.Table) closeTable(builder);
    else if (!isStructuralEndTag(name)) withFostering(builder, inBody.endTag, name);
  },
};

function openTablePart(builder: Builder, name: Name): void {
  clearStackBackTo(builder, Name.Table);
  if (name === Name.Col) {
    builder.insertImplied(Name.Colgroup);
    builder.switchTo(inColumnGroup).startTag(builder, name);
  } else if (name === Name.Tr || name === Name.Td || name === Name.Th) {
    builder.insertImplied(Name.Tbody);
    builder.switchTo(inTableBody).startTag(builder, name);
  } else if (name === Name.Caption) {
    builder.formatting.pushMarker();
    builder.insertElement(name);
    builder.mode = inCaption;
  } else {
    builder.insertElement(name);
    builder.mode = name === Name.Colgroup ? inColumnGroup : inTableBody;
  }
}

function closeTable(builder: Builder): boolean {
  if (!builder.stack.hasInTableScope(Name.Table)) return false;
  builder.stack.popThrough(Name.Table);
  resetInsertionMode(builder);
  return true;
}

/** Closes a caption, a row group, a row or a cell, if it is in table scope, and goes on in `next`. */
export function closeTablePart(builder: Builder, name: Name, next: InsertionMode): boolean {
  if (!builder.stack.hasInTableScope(name)) return false;
  builder.stack.popThrough(name);
  // A caption and a cell, which are the parts that bound a scope, have put a marker in the list.
  if ((TRAITS[name] & Trait.Scope) !== 0) builder.formatting.clearToLastMarker();
  builder.mode = next;
  return true;
}

export const inCaption: InsertionMode = {
  text(builder, data) {
    inBody.text(builder, data);
  },

  startTag(builder, name) {
    if (!isTablePart(name)) inBody.startTag(builder, name);
    else if (closeTablePart(builder, Name.Caption, inTable)) inTable.startTag(builder, name);
  },

  endTag(builder, name) {
    if (name === Name.Caption || name === Name.Table) {
      if (closeTablePart(builder, Name.Caption, inTable)) inTable.endTag(builder, name);
    } else if (!isStructuralEndTag(name)) {
      inBody.endTag(builder, name);
    }
  },
};

export const inColumnGroup: InsertionMode = {
  text(builder, data) {
    const rest = builder.insertLeadingWhitespace(data);
    if (rest === '') return;
    if (closeColumnGroup(builder)) inTable.text(builder, rest);
    else builder.insertText(keepWhitespace(rest));
  },

  startTag(builder, name) {
    if (name === Name.Col) builder.insertVoid(name);
    else if (name === Name.Html || name === Name.Template) inBody.startTag(builder, name);
    else if (closeColumnGroup(builder)) inTable.startTag(builder, name);
  },

  endTag(builder, name) {
    if (name === Name.Template) closeTemplate(builder);
    else if (name !== Name.Col && closeColumnGroup(builder)) inTable.endTag(builder, name);
  },
};

function closeColumnGroup(builder: Builder): boolean {
  return (
    builder.stack.current.key === Name.Colgroup && closeTablePart(builder, Name.Colgroup, inTable)
  );
}
