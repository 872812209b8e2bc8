// The two tables that the wrapper fills: what each name is, and what the job wants of it.

import { Area, Head, Want } from '../layout';

const POSSIBLE = IS_WHOLE ? -1 : ~(Want.Prose | Want.SourceTags | Want.Skimmed);

export function traitsOf(name: i32): i32 {
  return load<i32>(name << 2, Area.Traits);
}

export function wantsOf(name: i32): i32 {
  return load<u16>(name << 1, Area.Wants);
}

/** For the wants of text, and those of the whole job. */
// @inline
export function jobWants(want: Want): bool {
  return (wantsOf(Head.Nameless >> Head.NameShift) & want & POSSIBLE) !== 0;
}
