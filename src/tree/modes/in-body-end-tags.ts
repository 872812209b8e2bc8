// End tags in the insertion mode "in body". Where the Standard generates implied end tags just
// before it pops through an element, only a parse error depends on it, so that step is left out.

import { Name } from '../../../assembly/names.js';
import { closeUnlessBehindSpecial, runAdoptionAgency } from '../adoption-agency.js';
import { type Builder, createImpliedElement } from '../builder.js';
import { HEADINGS, TRAITS, Trait } from '../traits.js';
import { afterBody } from './after-body.js';
import { closeForm, closeInScope } from './in-body-forms.js';
import { closeTemplate } from './in-template.js';

export function endTagInBody(builder: Builder, name: Name): void {
  const traits = TRAITS[name];
  if (name === Name.P) closeOrImplyParagraph(builder);
  else if ((traits & Trait.Block) !== 0) closeInScope(builder, name);
  else if ((traits & Trait.Formatting) !== 0) runAdoptionAgency(builder, name);
  else if ((traits & Trait.Heading) !== 0) closeInScope(builder, builder.stack.topmostOf(HEADINGS));
  else closeOther(builder, name);
}

function closeOrImplyParagraph(builder: Builder): void {
  if (!builder.stack.hasParagraphInButtonScope()) builder.insertImplied(Name.P);
  builder.stack.popThrough(Name.P);
}

function closeOther(builder: Builder, name: Name): void {
  const { stack } = builder;
  switch (name) {
    case Name.Li:
      if (stack.hasItemInListScope()) stack.popThrough(name);
      break;
    case Name.Button:
    case Name.Dd:
    case Name.Dt:
    case Name.Listing:
    case Name.Pre:
    case Name.Select:
      closeInScope(builder, name);
      break;
    case Name.Applet:
    case Name.Marquee:
    case Name.Object:
      if (closeInScope(builder, name)) builder.formatting.clearToLastMarker();
      break;
    case Name.Form:
      closeForm(builder);
      break;
    case Name.Template:
      closeTemplate(builder);
      break;
    case Name.Br:
      builder.reconstructFormatting();
      builder.insertNode(createImpliedElement(name));
      builder.framesetOk = false;
      break;
    case Name.Body:
    case Name.Html:
      if (!stack.hasInScope(Name.Body)) break;
      builder.mode = afterBody;
      if (name === Name.Html) afterBody.endTag(builder, name);
      break;
    default:
      closeUnlessBehindSpecial(builder, builder.keyOfTag(name));
  }
}
