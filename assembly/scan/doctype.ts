// Doctypes. The first `>` always ends one, and the steps before it fill in three fields.

import { Char, charAt, isSpace, Match, matchLiteral } from '../core/characters';
import { emitTokenWithFields, Field, fieldAt, openToken } from '../core/records';
import { ScanStep, state, suspend } from '../core/state';
import { DoctypePart, Flag, Size } from '../layout';
import { Kind } from '../terms';

const enum DoctypeStep {
  BeforeName,
  Name,
  AfterName,
  BeforeIdentifier,
  Identifier,
  AfterPublicId,
  AfterSystemId,
  Bogus,
  /** XHTML's internal subset, which is passed over, and a `]` that may end it. */
  Subset,
  AfterSubset,
}

/** The length of both `PUBLIC` and `SYSTEM`. */
const KEYWORD_LENGTH = 6;

export function openDoctype(open: i32): void {
  openToken(open, Kind.Doctype, ScanStep.Doctype);
  state.doctypeStep = <u8>DoctypeStep.BeforeName;
  state.doctypePart = <u8>DoctypePart.Name;
  for (let part = 0; part < DoctypePart.Count; part++) {
    const field = fieldAt(state.fieldBytes);
    field.tagStart = field.nameStart = field.nameEnd = field.valueStart = field.valueEnd = open;
    state.fieldBytes += Size.Field;
  }
}

function currentPart(): Field {
  return fieldAt(state.firstField + <i32>state.doctypePart * Size.Field);
}

export function scanDoctype(from: i32): i32 {
  for (let position = from; position < state.end; position++) {
    const char = charAt(position);
    if (state.isXhtml && followSubset(char, position)) continue;
    if (char === Char.GreaterThan) return finishDoctype(position, true);
    if (state.doctypeStep !== DoctypeStep.AfterName || isSpace(char)) {
      state.doctypeStep = <u8>nextStep(char, position);
      continue;
    }
    const isPublic = matchLiteral(position, 'public', true);
    const keyword = isPublic | matchLiteral(position, 'system', true);
    if (keyword === Match.Undecided) return suspend(ScanStep.Doctype, position);
    if (keyword === Match.No) {
      state.doctypeStep = <u8>giveUp();
      continue;
    }
    state.doctypePart = <u8>(isPublic === Match.Yes ? DoctypePart.PublicId : DoctypePart.SystemId);
    state.doctypeStep = <u8>DoctypeStep.BeforeIdentifier;
    position += KEYWORD_LENGTH - 1;
  }
  return state.isLastLoad ? finishDoctype(state.end, false) : suspend(ScanStep.Doctype, state.end);
}

/** Returns whether the character belongs to the subset. */
function followSubset(char: i32, position: i32): bool {
  const step = <DoctypeStep>state.doctypeStep;
  if (step < DoctypeStep.Subset) {
    if (char !== Char.LeftBracket || step === DoctypeStep.Identifier) return false;
    if (step === DoctypeStep.Name) currentPart().valueEnd = position;
  } else if (step === DoctypeStep.AfterSubset && (char === Char.GreaterThan || isSpace(char))) {
    return false;
  }
  state.doctypeStep = <u8>(
    (char === Char.RightBracket ? DoctypeStep.AfterSubset : DoctypeStep.Subset)
  );
  return true;
}

function nextStep(char: i32, position: i32): DoctypeStep {
  const step = <DoctypeStep>state.doctypeStep;
  if (step === DoctypeStep.Identifier) {
    if (char !== state.doctypeQuote) return step;
    currentPart().valueEnd = position;
    const isPublic = state.doctypePart === DoctypePart.PublicId;
    state.doctypePart = <u8>DoctypePart.SystemId;
    return isPublic ? DoctypeStep.AfterPublicId : DoctypeStep.AfterSystemId;
  }
  if (isSpace(char)) {
    if (step !== DoctypeStep.Name) return step;
    currentPart().valueEnd = position;
    return DoctypeStep.AfterName;
  }
  switch (step) {
    case DoctypeStep.BeforeName:
      currentPart().valueStart = position;
      return DoctypeStep.Name;
    case DoctypeStep.BeforeIdentifier:
    case DoctypeStep.AfterPublicId:
      if (char !== Char.Quote && char !== Char.Apostrophe) return giveUp();
      state.doctypeQuote = <u8>char;
      currentPart().valueStart = position + 1;
      return DoctypeStep.Identifier;
    case DoctypeStep.AfterSystemId:
      return DoctypeStep.Bogus;
    default:
      return step;
  }
}

function giveUp(): DoctypeStep {
  state.head |= Flag.ForceQuirks;
  return DoctypeStep.Bogus;
}

function finishDoctype(close: i32, isClosed: bool): i32 {
  const step = <DoctypeStep>state.doctypeStep;
  if (step === DoctypeStep.Name || step === DoctypeStep.Identifier) {
    currentPart().valueEnd = close;
  }
  const isCutShort =
    step === DoctypeStep.BeforeName ||
    step === DoctypeStep.BeforeIdentifier ||
    step === DoctypeStep.Identifier;
  if (isCutShort || (!isClosed && step !== DoctypeStep.Bogus)) state.head |= Flag.ForceQuirks;
  return emitTokenWithFields(close + i32(isClosed));
}
