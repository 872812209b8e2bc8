// RCDATA, raw text and plaintext: text that only its own element's end tag can end.

import { Char, charAt, endsTagName, Match, mismatchAt } from '../core/characters';
import { openToken, suspendText } from '../core/records';
import { ScanStep, state, suspend } from '../core/state';
import { Flag, Head } from '../layout';
import { lengthOfName, spellsName } from '../lookup/name-table';
import { traitsOf } from '../lookup/traits';
import { Name } from '../names';
import { Kind, TextMode } from '../terms';
import { Trait } from '../traits';
import { findLessThan } from './search';

export function textModeOf(name: Name): TextMode {
  if (name === Name.Noscript && !state.scripting) return TextMode.Data;
  return (traitsOf(name) >> Trait.TextModeShift) & Trait.TextModeMask;
}

/** Reads on in `mode` until an end tag of `name`. No tag ends it if the name is unknown. */
export function setTextMode(mode: TextMode, name: Name): void {
  if (mode === TextMode.Data) return;
  state.rawTextName = name;
  state.head = Head.Text | (mode === TextMode.Rcdata ? Flag.Rcdata : Flag.Verbatim);
  if (mode === TextMode.Script) state.step = ScanStep.Script;
  else state.step = mode === TextMode.Plaintext ? ScanStep.Plaintext : ScanStep.RawText;
}

/** Whether the whole name of a tag at `start` is `name`. */
// @inline
export function matchTagName(start: i32, name: Name): Match {
  const end = start + lengthOfName(name);
  if (end >= state.end) return mismatchAt(end);
  const isMatch = spellsName(end, name) && endsTagName(charAt(end)) && name !== Name.Unknown;
  return isMatch ? Match.Yes : Match.No;
}

// @inline
export function matchEndTag(open: i32, name: Name): Match {
  return charAt(open + 1) === Char.Slash ? matchTagName(open + 2, name) : mismatchAt(open + 1);
}

export function openEndTag(open: i32): i32 {
  openToken(open, Kind.EndTag, ScanStep.TagName);
  return open + 2;
}

export function scanRawText(from: i32): i32 {
  for (let open = findLessThan(from); open < state.end; open = findLessThan(open + 1)) {
    const endTag = matchEndTag(open, state.rawTextName);
    if (endTag === Match.Yes) return openEndTag(open);
    if (endTag === Match.Undecided) return suspend(ScanStep.RawText, open);
  }
  return suspendText(ScanStep.RawText);
}
