// The two tables that the wrapper fills: what each name is, and what the job wants of it.

import { Area } from '../layout';

export function traitsOf(name: i32): i32 {
  return load<i32>(name << 2, Area.Traits);
}

export function wantsOf(name: i32): i32 {
  return load<u8>(name, Area.Wants);
}
