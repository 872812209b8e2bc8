// A tag name that no list has is known by 64 bits, so that it can outlast the window at any length.
// They depend on a secret that the wrapper draws, so no page can be written to make two names meet.

import { Char, charAt, toLower } from '../core/characters';
import { state } from '../core/state';
import { isAscii, REPLACEMENT, unitAt } from '../load/window';
import { spellDecoded } from '../structure/host';
import { SPREAD } from './name-table';

/** The one bit of a fingerprint that has a meaning: the name is that of a custom element. */
export const HAS_HYPHEN: u64 = 1;

let secret: u64 = 0;

export function defineSecret(value: f64): void {
  secret = mix(0, reinterpret<u64>(value));
}

export function mix(hash: u64, value: u64): u64 {
  const product = (hash ^ value) * SPREAD;
  return (product ^ (product >> 32)) * SPREAD + secret;
}

/** Takes in the unfinished tag's name up to `end`. A slide has taken what lies before the window. */
export function addToFingerprint(start: i32, end: i32): void {
  if (start >= 0) state.fingerprint = secret & ~HAS_HYPHEN;
  for (let position = max(start, 0); position < end; position++) {
    const char = charAt(position);
    addUnitToFingerprint(char > Char.LastAscii ? unitAt(position) : char);
  }
}

/** For the whole name. Where units stand for bytes, two spellings may decode to one name. */
export function finishFingerprint(start: i32, end: i32): void {
  if (!IS_WHOLE || state.hasByteUnits === 0 || (start >= 0 && isAscii(start, end))) {
    addToFingerprint(start, end);
    return;
  }
  addToFingerprint(0, 0);
  spellDecoded(start, end);
}

// @inline
export function addUnitToFingerprint(unit: i32): void {
  const hash = state.fingerprint;
  const hyphen = (hash & HAS_HYPHEN) | u64(unit === Char.Dash);
  const folded = unit === Char.Null ? REPLACEMENT : toLower(unit);
  state.fingerprint = (mix(hash, folded) & ~HAS_HYPHEN) | hyphen;
}
