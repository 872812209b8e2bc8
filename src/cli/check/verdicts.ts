// What a link can turn out to be.

import { withoutStandIn } from './site-address.js';
import { fragmentOf, type Targets, withoutFragment } from './targets.js';

/** Why a link is not checked. */
export const SKIPS = [
  'external',
  'offBase',
  'ignored',
  'scheme',
  'posted',
  'private',
  'unread',
] as const;

export type Skip = (typeof SKIPS)[number];

export interface Fault {
  readonly problem:
    | 'missing-file'
    | 'missing-fragment'
    | 'invalid-url'
    | 'status'
    | 'unreachable'
    | 'parse-error';
  readonly message: string;
  /** A URL that works, and differs only in case or by `.html`. */
  readonly suggestion?: string;
  readonly status?: number;
  /** Of a parse error. */
  readonly code?: string;
}

export type Verdict = 'fine' | Skip | Fault;

export const INVALID_URL: Fault = { problem: 'invalid-url', message: 'Not a valid URL' };

export function fragmentVerdict(url: string, targets: Targets): Verdict {
  const fragment = fragmentOf(url);
  if (targets.has(fragment)) return 'fine';
  const near = targets.near(fragment);
  const fault: Fault = { problem: 'missing-fragment', message: 'The page has no such ID' };
  return near === undefined ? fault : withSuggestion(fault, `${withoutFragment(url)}#${near}`);
}

export function withSuggestion(fault: Fault, url: string): Fault {
  const suggestion = withoutStandIn(url);
  return { ...fault, message: `${fault.message}. Did you mean ${suggestion}?`, suggestion };
}
