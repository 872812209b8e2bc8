// The context of a fragment.

import { state } from '../core/state';
import { TagFlag } from '../layout';
import { traitsOf } from '../lookup/traits';
import { Name } from '../names';
import { setTextMode, textModeOf } from '../scan/raw-text';
import { Namespace } from '../terms';
import { Trait } from '../traits';
import { foreignTraits } from './foreign-content';
import { resetInsertionMode } from './modes/reset';
import { keyOf } from './scopes';
import { startTagHead } from './sink';
import { push } from './stack';
import { Mode, tree } from './tree-state';

/** Stands for a form that is the context, and so has no node. */
const CONTEXT_FORM = -1;

/**
 * Goes on as the content of an element, which no tag of the input can close. The root stands in for
 * it, and is the document's own node, so that its children are the result.
 */
export function enterContext(name: Name, space: Namespace): void {
  const root = push(keyOf(Name.Html), traitsOf(Name.Html), startTagHead(Name.Html), 0, 0);
  root.head |= TagFlag.Late;
  root.mode = <u16>(state.isXhtml ? space : Mode.InTemplate);
  tree.isFragment = true;
  if (state.isXhtml) return;
  if (space === Namespace.Html) {
    tree.context = <u16>name;
    if (name === Name.Form) tree.form = CONTEXT_FORM;
    setTextMode(textModeOf(name), Name.Unknown);
  } else {
    root.traits |= foreignTraits(name, space === Namespace.Svg ? Trait.Svg : Trait.MathMl);
  }
  resetInsertionMode();
}
