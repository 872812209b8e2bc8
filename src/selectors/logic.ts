// Tests made of other tests.

import type { Test } from './types.js';

const ALWAYS: Test = () => true;
export const NEVER: Test = () => false;

export function allOf(tests: readonly Test[]): Test {
  if (tests.length <= 1) return tests[0] ?? ALWAYS;
  return (subject, element) => {
    for (let index = 0; index < tests.length; index++)
      if (!tests[index](subject, element)) return false;
    return true;
  };
}

export function anyOf(tests: readonly Test[]): Test {
  if (tests.length <= 1) return tests[0] ?? NEVER;
  return (subject, element) => {
    for (let index = 0; index < tests.length; index++)
      if (tests[index](subject, element)) return true;
    return false;
  };
}

export function not(test: Test): Test {
  return (subject, element) => !test(subject, element);
}
