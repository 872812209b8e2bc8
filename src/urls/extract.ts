import { extractFromInput, type Recipe } from '../extract/extraction.js';
import type { Resolved, WithAddress } from '../extract/types.js';
import type { Input } from '../input/types.js';
import { type Finding, UrlFinder } from './finder.js';
import { planFor } from './plan.js';
import { isStyleSheet, readSheetFile } from './sheet-file.js';
import type { UrlOptions, UrlReference } from './types.js';

/**
 * Every URL in a document's attributes and CSS, in order. Those in scripts are not included. With a
 * `contentType` of `text/css`, the input is a style sheet.
 */
export function extractUrls(
  input: Input,
  options: UrlOptions & WithAddress,
): Resolved<UrlReference>[];
export function extractUrls(input: Input, options?: UrlOptions): UrlReference[];
export function extractUrls(input: Input, options?: UrlOptions): UrlReference[] {
  if (isStyleSheet(options)) return readSheetFile(input, options).references;
  return extractFromInput(urlRecipe(options), input, options).map(({ reference }) => reference);
}

export function urlRecipe(
  options: UrlOptions | undefined,
  isForRewriting = false,
): Recipe<Finding[]> {
  const plan = planFor(options?.attributes);
  return { job: plan.job, create: (document) => new UrlFinder(document, plan, isForRewriting) };
}
