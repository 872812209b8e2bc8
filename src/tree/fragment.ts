// The setup of the fragment parsing algorithm. The kernel has already chosen the first text mode.

import { Namespace } from '../../assembly/layout.js';
import { Name } from '../../assembly/names.js';
import type { Settings } from '../input/options.js';
import { type Builder, createImpliedElement } from './builder.js';
import { foreignTraits } from './foreign-content.js';
import { inTemplate } from './modes/in-template.js';
import { resetInsertionMode } from './modes/reset.js';
import { OpenElement } from './open-elements.js';
import { TRAITS, Trait } from './traits.js';

export function enterContext(
  builder: Builder,
  { context: name, contextNamespace }: Settings,
): void {
  const element = createImpliedElement(name);
  const context = new OpenElement(element, element);
  if (contextNamespace === Namespace.Html) context.key = name;
  else
    context.traits = foreignTraits(
      name,
      contextNamespace === Namespace.Svg ? Trait.Svg : Trait.MathMl,
    );
  builder.context = context;
  // The root's children are the result, so they go straight into it.
  const root = builder.stack.push(createImpliedElement(Name.Html), Name.Html, TRAITS[Name.Html]);
  root.container = builder.document;
  if (context.key === Name.Template) builder.templateModes.push(inTemplate);
  if (context.key === Name.Form) builder.form = element;
  resetInsertionMode(builder);
}
