// Start tags in the insertion mode "in body".

import { TextMode } from '../../../assembly/layout.js';
import { Name } from '../../../assembly/names.js';
import { runAdoptionAgency } from '../adoption-agency.js';
import type { Builder } from '../builder.js';
import { insertForeignElement } from '../foreign-content.js';
import type { OpenElement } from '../open-elements.js';
import { TRAITS, Trait } from '../traits.js';
import { inFrameset } from './frameset.js';
import { openButton, openForm, openInput, openOption, openSelect } from './in-body-forms.js';
import { insertMetadata } from './in-head.js';
import { inTable } from './in-table.js';
import { insertTextElement } from './text.js';

export function startTagInBody(builder: Builder, name: Name): void {
  const traits = TRAITS[name];
  if ((traits & Trait.Block) !== 0) openBlock(builder, name);
  else if ((traits & Trait.Formatting) !== 0) openFormatting(builder, name);
  else if ((traits & Trait.Metadata) !== 0) insertMetadata(builder, name);
  else if ((traits & Trait.Heading) !== 0) openHeading(builder, name);
  else if ((traits & Trait.TablePart) === 0) openOther(builder, name);
}

function openOther(builder: Builder, name: Name): void {
  const { stack } = builder;
  switch (name) {
    case Name.Li:
    case Name.Dd:
    case Name.Dt:
      openItem(builder, name);
      break;
    case Name.Img:
    case Name.Br:
    case Name.Area:
    case Name.Embed:
    case Name.Keygen:
    case Name.Wbr:
    case Name.Image:
      builder.reconstructFormatting();
      builder.insertVoid(name === Name.Image ? Name.Img : name);
      builder.framesetOk = false;
      break;
    case Name.Param:
    case Name.Source:
    case Name.Track:
      builder.insertVoid(name);
      break;
    case Name.Hr:
      closeParagraph(builder);
      if (stack.hasInScope(Name.Select)) stack.generateImpliedEndTags();
      builder.insertVoid(name);
      builder.framesetOk = false;
      break;
    case Name.Table:
      if (builder.document['x-mode'] !== 'quirks') closeParagraph(builder);
      builder.insertElement(name);
      builder.framesetOk = false;
      builder.mode = inTable;
      break;
    case Name.Pre:
    case Name.Listing:
      openBlock(builder, name);
      builder.skipsLineFeed = true;
      builder.framesetOk = false;
      break;
    case Name.Applet:
    case Name.Marquee:
    case Name.Object:
      openInline(builder, name);
      builder.formatting.pushMarker();
      builder.framesetOk = false;
      break;
    case Name.Form:
      openForm(builder);
      break;
    case Name.Button:
      openButton(builder);
      break;
    case Name.Input:
      openInput(builder);
      break;
    case Name.Select:
      openSelect(builder);
      break;
    case Name.Option:
    case Name.Optgroup:
      openOption(builder, name);
      break;
    case Name.Selectedcontent:
      builder.selectedContent.addDisplay(openInline(builder, name));
      break;
    case Name.Textarea:
      insertTextElement(builder, name, TextMode.Rcdata);
      builder.skipsLineFeed = true;
      builder.framesetOk = false;
      break;
    case Name.Xmp:
    case Name.Iframe:
    case Name.Noembed:
      openRawText(builder, name);
      break;
    case Name.Noscript:
      if (builder.scripting) openRawText(builder, name);
      else builder.noscripts.push(openInline(builder, name).element);
      break;
    case Name.Plaintext:
      openBlock(builder, name);
      builder.token.scanner.setTextMode(TextMode.Plaintext, name);
      break;
    case Name.Rb:
    case Name.Rtc:
    case Name.Rp:
    case Name.Rt:
      openRubyPart(builder, name);
      break;
    case Name.Svg:
    case Name.Math:
      builder.reconstructFormatting();
      insertForeignElement(builder, name, name === Name.Svg ? Trait.Svg : Trait.MathMl);
      break;
    case Name.Html:
    case Name.Body:
      mergeAttributes(builder, name);
      break;
    case Name.Frameset:
      replaceBody(builder);
      break;
    case Name.Frame:
    case Name.Head:
      break;
    default:
      openInline(builder, name);
  }
}

function closeParagraph({ stack }: Builder): void {
  if (stack.hasParagraphInButtonScope()) stack.popThrough(Name.P);
}

export function openBlock(builder: Builder, name: Name): OpenElement {
  closeParagraph(builder);
  return builder.insertElement(name);
}

export function openInline(builder: Builder, name: Name): OpenElement {
  builder.reconstructFormatting();
  return builder.insertElement(name);
}

function openHeading(builder: Builder, name: Name): void {
  closeParagraph(builder);
  if ((builder.stack.current.traits & Trait.Heading) !== 0) builder.stack.pop();
  builder.insertElement(name);
}

const DEFINITION_ITEMS = [Name.Dd, Name.Dt];

function openItem(builder: Builder, name: Name): void {
  const { stack } = builder;
  const sibling = name === Name.Li ? name : stack.topmostOf(DEFINITION_ITEMS);
  if (stack.rankOf(sibling) >= stack.current.itemScopeRank) stack.popThrough(sibling);
  builder.framesetOk = false;
  openBlock(builder, name);
}

function openFormatting(builder: Builder, name: Name): void {
  if (name === Name.A) {
    closeAnchor(builder);
  } else if (name === Name.Nobr) {
    builder.reconstructFormatting();
    if (builder.stack.hasInScope(name)) runAdoptionAgency(builder, name);
  }
  builder.formatting.push(openInline(builder, name));
}

function closeAnchor(builder: Builder): void {
  const { formatting, stack } = builder;
  const anchor = formatting.find(Name.A);
  if (anchor === undefined) return;
  const { element } = anchor;
  runAdoptionAgency(builder, Name.A);
  if (formatting.find(Name.A)?.element !== element) return;
  formatting.remove(anchor);
  if (anchor.open !== undefined) stack.remove(anchor.open);
}

function openRawText(builder: Builder, name: Name): void {
  if (name === Name.Xmp) {
    closeParagraph(builder);
    builder.reconstructFormatting();
  }
  if (name === Name.Xmp || name === Name.Iframe) builder.framesetOk = false;
  insertTextElement(builder, name, TextMode.RawText);
}

function openRubyPart(builder: Builder, name: Name): void {
  const { stack } = builder;
  const kept = name === Name.Rp || name === Name.Rt ? Name.Rtc : Name.Unknown;
  if (stack.hasInScope(Name.Ruby)) stack.generateImpliedEndTags(kept);
  builder.insertElement(name);
}

/** A second `html` or `body` tag adds the attributes that the element lacks. */
function mergeAttributes(builder: Builder, name: Name): void {
  const attributes = builder.stack.find(name)?.element.attribs;
  if (attributes === undefined || builder.stack.has(Name.Template)) return;
  if (name === Name.Body) builder.framesetOk = false;
  for (const [key, value] of Object.entries(builder.token.attributes())) attributes[key] ??= value;
}

function replaceBody(builder: Builder): void {
  const body = builder.stack.find(Name.Body);
  if (body === undefined || !builder.framesetOk) return;
  builder.lists.detach(body.element);
  builder.stack.popThrough(Name.Body);
  builder.insertElement(Name.Frameset);
  builder.mode = inFrameset;
}
