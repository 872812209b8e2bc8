// The insertion modes after the body, and those of a frameset.

import { Flag, Skip } from '../../layout';
import { Name } from '../../names';
import { isOnly } from '../characters';
import { insertElement, insertText, reopenFormatting } from '../insertion';
import { isOpen, topmost } from '../scopes';
import { reportEarlyEnd } from '../sink';
import { pop } from '../stack';
import { Mode, reprocessIn, switchTo, tree, Verdict } from '../tree-state';

/** For `</html>`. The root stays open to the end of the input. */
export function endRoot(next: Mode): Verdict {
  if (!tree.isFragment) {
    reportEarlyEnd(topmost(Name.Html), true);
    switchTo(next);
  }
  return Verdict.Done;
}

export function textAfterBody(): Verdict {
  return isOnly(Skip.Spaces) ? Verdict.UseBody : reprocessIn(Mode.InBody);
}

export function startTagAfterBody(name: i32): Verdict {
  return name === Name.Html ? Verdict.UseBody : reprocessIn(Mode.InBody);
}

export function endTagAfterBody(name: i32): Verdict {
  const endsRoot = name === Name.Html && tree.mode === <u8>Mode.AfterBody;
  return endsRoot ? endRoot(Mode.AfterAfterBody) : reprocessIn(Mode.InBody);
}

/** For the modes that ignore every other character. */
export function insertOnlySpaces(): Verdict {
  if (isOnly(Skip.Words | Skip.Nulls)) return Verdict.Done;
  if (tree.mode === <u8>Mode.AfterAfterFrameset) reopenFormatting();
  insertText(Flag.OnlySpaces);
  return Verdict.Done;
}

export function startTagInFrameset(name: i32): Verdict {
  if (name === Name.Html || name === Name.Noframes) return Verdict.UseBody;
  const isFrame = name === Name.Frameset || name === Name.Frame;
  if (isFrame && tree.mode === <u8>Mode.InFrameset) insertElement(name);
  return Verdict.Done;
}

export function endTagInFrameset(name: i32): Verdict {
  const mode = <Mode>tree.mode;
  if (mode === Mode.AfterFrameset && name === Name.Html) return endRoot(Mode.AfterAfterFrameset);
  if (mode === Mode.InFrameset && name === Name.Frameset && isOpen(name)) {
    pop(true);
    if (!tree.isFragment && !isOpen(name)) switchTo(Mode.AfterFrameset);
  }
  return Verdict.Done;
}
