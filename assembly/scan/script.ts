// Script data. After `<!--` a script is escaped, and after a further `<script` double escaped:
// there `</script` does not end it, but only goes one level back. `-->` undoes both.

import { Char, charAt, Match, matchLiteral } from '../core/characters';
import { suspendText } from '../core/records';
import { Step, state, suspend } from '../core/state';
import { Name } from '../names';
import { followsTwoDashes } from './comment';
import { matchEndTag, matchTagName, openEndTag } from './raw-text';
import { findEither, findLessThan } from './search';

export function scanScript(from: i32, firstStep: Step): i32 {
  let step = firstStep;
  for (let at = findMark(from, step); at < state.end; at = findMark(at + 1, step)) {
    if (charAt(at) === Char.GreaterThan) {
      if (followsTwoDashes(at)) step = Step.Script;
      continue;
    }
    const isDoubleEscaped = step === Step.ScriptDoubleEscaped;
    const endTag = matchEndTag(at, isDoubleEscaped ? Name.Script : state.rawTextName);
    const escapeStart = matchEscapeStart(at, step);
    if (((endTag | escapeStart) & Match.Undecided) !== 0) return suspend(step, at);
    if (endTag === Match.Yes) {
      if (!isDoubleEscaped) return openEndTag(at);
      step = Step.ScriptEscaped;
    } else if (escapeStart === Match.Yes) {
      step = step === Step.Script ? Step.ScriptEscaped : Step.ScriptDoubleEscaped;
    }
  }
  return suspendText(step);
}

// @inline
function findMark(from: i32, step: Step): i32 {
  if (step === Step.Script) return findLessThan(from);
  return findEither(from, Char.LessThan, Char.GreaterThan);
}

function matchEscapeStart(open: i32, step: Step): Match {
  if (step === Step.Script) return matchLiteral(open, '<!--', false);
  return step === Step.ScriptEscaped ? matchTagName(open + 1, Name.Script) : Match.No;
}
