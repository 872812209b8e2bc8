// The tags of forms and their controls in the insertion mode "in body".

import { Name } from '../../../assembly/names.js';
import type { Builder } from '../builder.js';
import { TRAITS } from '../traits.js';
import { openBlock, openInline } from './in-body-start-tags.js';

export function openForm(builder: Builder): void {
  if (builder.stack.has(Name.Template)) openBlock(builder, Name.Form);
  else builder.form ??= openBlock(builder, Name.Form).element;
}

export function closeForm(builder: Builder): void {
  const { stack, form } = builder;
  if (stack.has(Name.Template)) {
    closeInScope(builder, Name.Form);
    return;
  }
  builder.form = undefined;
  // No other form opens while the pointer is set, so an open one is the topmost.
  const open = stack.find(Name.Form);
  if (open === undefined || open.element !== form || !stack.hasInScope(Name.Form)) return;
  stack.generateImpliedEndTags();
  stack.remove(open);
}

/** Returns whether there was such an element. */
export function closeInScope({ stack }: Builder, name: Name): boolean {
  const isInScope = stack.hasInScope(name);
  if (isInScope) stack.popThrough(name);
  return isInScope;
}

export function openButton(builder: Builder): void {
  closeInScope(builder, Name.Button);
  openInline(builder, Name.Button);
  builder.framesetOk = false;
}

export function isHiddenInput({ token }: Builder): boolean {
  return /^hidden$/i.test(token.attribute(Name.Type) ?? '');
}

export function openInput(builder: Builder): void {
  if (builder.context?.key === Name.Select) return;
  closeInScope(builder, Name.Select);
  builder.reconstructFormatting();
  builder.insertVoid(Name.Input);
  builder.framesetOk &&= isHiddenInput(builder);
}

export function openSelect(builder: Builder): void {
  if (builder.context?.key === Name.Select || closeInScope(builder, Name.Select)) return;
  openInline(builder, Name.Select);
  builder.framesetOk = false;
}

/** For `option` and `optgroup`. */
export function openOption(builder: Builder, name: Name): void {
  const { stack } = builder;
  if (stack.hasInScope(Name.Select)) {
    stack.generateImpliedEndTags(name === Name.Option ? Name.Optgroup : Name.Unknown);
  } else if (stack.current.key === Name.Option) {
    stack.pop();
  }
  builder.reconstructFormatting();
  const element = builder.createElement(name);
  if (name === Name.Option) builder.selectedContent.addOption(element);
  builder.open(element, name, TRAITS[name]);
}
