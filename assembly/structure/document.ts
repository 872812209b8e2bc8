// The start and the end of a document or a fragment under the tree rules, and of each batch.

import { state } from '../core/state';
import { Area, Head, Size, Skip } from '../layout';
import { Name } from '../names';
import { Trait } from '../traits';
import { skipIn } from './characters';
import { runRules } from './dispatcher';
import { signEntries } from './formatting';
import { hasFormattingToReopen } from './insertion';
import { isBeforeBody, leaveMode } from './modes/in-head';
import { closeTemplate } from './modes/in-template';
import { noteWhatIsDue } from './plain-tokens';
import { isOpen } from './scopes';
import { resetSink, rewindSink } from './sink';
import { pop, resetStack } from './stack';
import { Mode, switchTo, tree } from './tree-state';

export function startDocument(maxItems: i32): void {
  memory.fill(Area.Chains, 0, Size.Chains);
  state.lowestPlainHead = (Name.Plaintext + 1) << Head.NameShift;
  tree.heapLimit = Area.Heap + Size.Heap;
  tree.maxItems = maxItems;
  tree.markers = 1;
  resetSink();
  resetStack();
  switchTo(state.isXhtml ? Mode.Xhtml : Mode.Initial);
}

export function startBatch(): void {
  rewindSink();
  tree.seenBytes = 0;
  noteWhatIsDue();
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
