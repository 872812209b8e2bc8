import { EditList } from '../edits/edit-list.js';
import { spliceWhole } from '../edits/splice-whole.js';
import { wrongArgument } from '../errors.js';
import { Extraction } from '../extract/extraction.js';
import type { Resolved, WithAddress } from '../extract/types.js';
import { resolveOptions } from '../input/options.js';
import { Reader } from '../input/reader.js';
import type { Input } from '../input/types.js';
import { parseAddress } from '../resolve/resolve.js';
import { withinStringLimit } from '../text/string-limit.js';
import { CSS } from './css.js';
import { escapeCodePoint } from './css-text.js';
import { urlRecipe } from './extract.js';
import type { Place } from './finder.js';
import type { Edit } from './scope.js';
import { isStyleSheet, readSheetFile } from './sheet-file.js';
import type { UrlOptions, UrlReference } from './types.js';

type Rewrite<Reference> = (reference: Reference) => string | null | undefined;
/** The form of the result is that of the input. */
type Rewritten<Given> = Given extends string ? string : Uint8Array;

/**
 * The document, with each URL for which `rewrite` returns another string replaced by it. Every other
 * character or byte stays.
 */
export function rewriteUrls<Given extends Input>(
  input: Given,
  rewrite: Rewrite<Resolved<UrlReference>>,
  options: UrlOptions & WithAddress,
): Rewritten<Given>;
export function rewriteUrls<Given extends Input>(
  input: Given,
  rewrite: Rewrite<UrlReference>,
  options?: UrlOptions,
): Rewritten<Given>;
export function rewriteUrls(
  input: Input,
  rewrite: Rewrite<Resolved<UrlReference>>,
  options?: UrlOptions,
): string | Uint8Array {
  if (typeof rewrite !== 'function') throw wrongArgument('rewrite', 'a function', rewrite);
  if (isStyleSheet(options)) return rewriteSheet(input, rewrite, options);
  const settings = resolveOptions(options);
  const recipe = urlRecipe(options, true);
  const reader = Reader.ofWhole(input, settings, recipe.job);
  const edits: Edit[] = [];
  for (const finding of new Extraction(recipe, reader, parseAddress(options?.baseUrl)).finish()) {
    const url = replacementFor(finding.reference, rewrite);
    if (url !== undefined) withinStringLimit(() => replace(finding.place as Place, url, edits));
  }
  return spliceWhole(input, reader, inOrder(edits));
}

function rewriteSheet(
  input: Input,
  rewrite: Rewrite<Resolved<UrlReference>>,
  options: UrlOptions,
): string | Uint8Array {
  const { text, reader, references } = readSheetFile(input, options);
  const edits = new EditList();
  for (const reference of references) {
    const { valueStart: start, valueEnd: end } = reference;
    const url = replacementFor(reference, rewrite);
    if (url === undefined) continue;
    const css = withinStringLimit(() => CSS.spell(url, text, { url, start, end, entryEnd: end }));
    edits.add(start, end, css, escapeCodePoint);
  }
  return spliceWhole(input, reader, edits);
}

/** Undefined if the URL is to stay as it is written. */
function replacementFor(
  reference: UrlReference,
  rewrite: Rewrite<Resolved<UrlReference>>,
): string | undefined {
  const { value } = reference;
  const url = rewrite(reference as Resolved<UrlReference>);
  if (url === undefined || url === null || url === value) return undefined;
  if (typeof url === 'string') return url;
  throw wrongArgument("rewrite's result", 'a string or undefined', url);
}

function replace({ holder, syntax, slot }: Place, url: string, edits: Edit[]): void {
  // Descriptors without a URL would be read as one.
  const end = url === '' ? slot.entryEnd : slot.end;
  holder.replace(slot.start, end, syntax.spell(url, holder.text, slot), edits);
}

/** The URLs of an SVG `style` are found after those of the elements inside it. */
function inOrder(edits: Edit[]): EditList {
  if (edits.some((edit, index) => index > 0 && edit.start < edits[index - 1].start))
    edits.sort((first, second) => first.start - second.start);
  const list = new EditList();
  for (const { start, end, text, escapeLacking } of edits)
    list.add(start, end, text, escapeLacking);
  return list;
}
