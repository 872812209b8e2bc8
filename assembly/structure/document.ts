// The start and the end of a document or a fragment under the tree rules, and of each batch.

import { state } from '../core/state';
import { Area, Head, Namespace, Size, Skip, TagFlag } from '../layout';
import { traitsOf } from '../lookup/traits';
import { Name } from '../names';
import { setTextMode, textModeOf } from '../scan/raw-text';
import { Trait } from '../traits';
import { skipIn } from './characters';
import { runRules } from './dispatcher';
import { foreignTraits } from './foreign-content';
import { signEntries } from './formatting';
import { hasFormattingToReopen } from './insertion';
import { isBeforeBody, leaveMode } from './modes/in-head';
import { closeTemplate } from './modes/in-template';
import { resetInsertionMode } from './modes/reset';
import { noteWhatIsDue } from './plain-tokens';
import { isOpen, keyOf } from './scopes';
import { resetSink, rewindSink, startTagHead } from './sink';
import { pop, push, resetStack } from './stack';
import { Mode, switchTo, tree } from './tree-state';

/** Stands for a form that is the context, and so has no node. */
const CONTEXT_FORM = -1;

export function startDocument(maxItems: i32): void {
  memory.fill(Area.Chains, 0, Size.Chains);
  state.lowestPlainHead = (Name.Plaintext + 1) << Head.NameShift;
  tree.heapLimit = Area.Heap + Size.Heap;
  tree.maxItems = tree.copyAllowance = maxItems;
  tree.markers = 1;
  resetSink();
  resetStack();
  switchTo(state.isXhtml ? Mode.Xhtml : Mode.Initial);
}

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

export function startBatch(): void {
  rewindSink();
  tree.seenBytes = 0;
  noteWhatIsDue();
  tree.copyAllowance = min(tree.copyAllowance + state.end - state.position, tree.maxItems);
}

export function endBatch(): void {
  runRules();
  if (state.isLastLoad) stopParsing();
  else signEntries();
}

/** For a `<![CDATA[` at `open`. The text before it counts, since it may open an HTML element. */
export function allowsCdata(open: i32): bool {
  runRules();
  const traits = tree.current.traits;
  if ((traits & Trait.Foreign) === 0) return state.isXhtml;
  if ((traits & Trait.IntegrationPoint) === 0 || !hasFormattingToReopen()) return true;
  return skipIn(state.tokenStart, open, state.head, Skip.Nulls) === open;
}

function stopParsing(): void {
  tree.at = state.end;
  while (!state.isXhtml && isOpen(Name.Template)) closeTemplate(false);
  while (isBeforeBody()) leaveMode();
  while (tree.depth > 0) pop();
}
