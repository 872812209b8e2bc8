import type { Input } from '../input/types.js';
import { collectFromInput } from '../links/collector.js';
import type { Resolved, WithAddress } from '../links/types.js';
import { UrlCollector } from './collector.js';
import type { UrlOptions, UrlReference } from './types.js';

/** Every URL in a document's attributes and CSS, in order. Those in scripts are not included. */
export function extractUrls(
  input: Input,
  options: UrlOptions & WithAddress,
): Resolved<UrlReference>[];
export function extractUrls(input: Input, options?: UrlOptions): UrlReference[];
export function extractUrls(input: Input, options?: UrlOptions): UrlReference[] {
  return collectFromInput(UrlCollector, input, options);
}
