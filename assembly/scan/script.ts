// Script data. After `<!--` a script is escaped, and after a further `<script` double escaped:
// there `</script` does not end it, but only goes one level back. `-->` undoes both.

import { Char, charAt, Match, matchLiteral } from '../core/characters';
import { suspendText } from '../core/records';
import { ScanStep, state, suspend } from '../core/state';
import { Name } from '../names';
import { followsTwoDashes } from './comment';
import { matchEndTag, matchTagName, openEndTag } from './raw-text';
import { findEither, findLessThan } from './search';

export function scanScript(from: i32, firstStep: ScanStep): i32 {
  let step = firstStep;
  for (let at = findMark(from, step); at < state.end; at = findMark(at + 1, step)) {
    if (charAt(at) === Char.GreaterThan) {
      if (followsTwoDashes(at)) step = ScanStep.Script;
      continue;
    }
    const isDoubleEscaped = step === ScanStep.ScriptDoubleEscaped;
    const endTag = matchEndTag(at, isDoubleEscaped ? Name.Script : state.rawTextName);
    const escapeStart = matchEscapeStart(at, step);
    if (((endTag | escapeStart) & Match.Undecided) !== 0) return suspend(step, at);
    if (endTag === Match.Yes) {
      if (!isDoubleEscaped) return openEndTag(at);
      step = ScanStep.ScriptEscaped;
    } else if (escapeStart === Match.Yes) {
      step = step === ScanStep.Script ? ScanStep.ScriptEscaped : ScanStep.ScriptDoubleEscaped;
    }
  }
  return suspendText(step);
}

// @inline
function findMark(from: i32, step: ScanStep): i32 {
  if (step === ScanStep.Script) return findLessThan(from);
  return findEither(from, Char.LessThan, Char.GreaterThan);
}

function matchEscapeStart(open: i32, step: ScanStep): Match {
  if (step === ScanStep.Script) return matchLiteral(open, '<!--', false);
  return step === ScanStep.ScriptEscaped ? matchTagName(open + 1, Name.Script) : Match.No;
}
