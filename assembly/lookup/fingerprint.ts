// A tag name that no list has is known by 64 bits, so that it can outlast the window at any length.
// They depend on a secret that the wrapper draws, so no page can be written to make two names meet.

import { Char, charAt, toLower } from '../core/characters';
import { state } from '../core/state';
import { REPLACEMENT, unitAt } from '../load/window';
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
  let hash = start < 0 ? state.fingerprint : secret & ~HAS_HYPHEN;
  for (let position = max(start, 0); position < end; position++) {
    const char = charAt(position);
    const unit = char > Char.LastAscii ? unitAt(position) : toLower(char);
    const hyphen = (hash & HAS_HYPHEN) | u64(unit === Char.Dash);
    hash = (mix(hash, unit === Char.Null ? REPLACEMENT : unit) & ~HAS_HYPHEN) | hyphen;
  }
  state.fingerprint = hash;
}
