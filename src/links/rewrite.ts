import { Flag } from '../../assembly/layout.js';
import { unitAt } from '../built-ins.js';
import { wrongArgument } from '../errors.js';
import { resolveOptions } from '../input/options.js';
import { Reader } from '../input/reader.js';
import type { Input } from '../input/types.js';
import { decodeValue } from '../text/decode.js';
import { isQuoted } from '../tokens/read.js';
import { Collection } from './collector.js';
import { parseAddress } from './resolve.js';
import { SourceText } from './source-text.js';
import type { LinkOptions, UrlReference } from './types.js';
import { referenceAt, withUrl } from './url-finder.js';
import { type PlacedSite, UrlSites } from './url-sites.js';

/** Replaces a range of a decoded value. */
interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/**
 * The document's text, with each URL for which `rewrite` returns another string replaced by it.
 * Every other character stays.
 */
export function rewriteUrls(
  input: Input,
  rewrite: (reference: UrlReference) => string | null | undefined,
  options?: LinkOptions,
): string {
  if (typeof rewrite !== 'function') throw wrongArgument('rewrite', 'a function', rewrite);
  const reader = Reader.ofWhole(input, resolveOptions(options), UrlSites.job);
  const sites = new UrlSites();
  const pieces = typeof input === 'string' ? [input] : [];
  if (typeof input !== 'string') reader.scanner.onText = (piece) => pieces.push(piece);
  const resolve = new Collection(sites, reader).finish(parseAddress(options?.baseUrl));
  const text = new SourceText(pieces);
  let output = '';
  for (let index = 0; index < sites.count; index++) {
    const site = sites.at(index);
    let edits: Edit[] | undefined;
    for (const slot of site.row.syntax.find(site.value)) {
      const reference = referenceAt(site, slot);
      const { value } = reference;
      const url = rewrite(resolve === undefined ? reference : withUrl(reference, resolve(value)));
      if (url === undefined || url === null || url === value) continue;
      if (typeof url !== 'string') {
        throw wrongArgument("rewrite's result", 'a string or undefined', url);
      }
      const edit = {
        start: slot.start,
        // Descriptors without a URL would be read as one.
        end: url === '' ? slot.entryEnd : slot.end,
        text: site.row.syntax.spell(url, site.value, slot),
      };
      if (edits === undefined) edits = [edit];
      else edits.push(edit);
    }
    if (edits === undefined) continue;
    output += text.readTo(site.valueStart - 1);
    const before = text.readTo(site.valueStart);
    output += before + rewriteValue(before, text.readTo(site.valueEnd), site, edits);
  }
  return output + text.readTo(reader.scanner.progress);
}

const NEEDS_QUOTES = /^$|[\t\n\f\r "'=<>`]/;
const OPEN_REFERENCE = /&[#\w]*$/;

/**
 * The new source of a value, with an `=` and quotes if it had none and needs them. `before` is the
 * character that stands before its old `source`.
 */
function rewriteValue(before: string, source: string, site: PlacedSite, edits: Edit[]): string {
  const { hasEquals } = site;
  const quote = isQuoted(hasEquals, before) ? before : '';
  const edited = applyEdits(source, site.value, edits, quote);
  if (quote !== '' || (hasEquals && !NEEDS_QUOTES.test(edited))) return edited;
  return `${hasEquals ? '' : '='}"${edited.replaceAll('"', '&quot;')}"`;
}

function applyEdits(source: string, value: string, edits: Edit[], quote: string): string {
  const { start, end, text } = edits[0];
  if (start === 0 && end === value.length) return escapeValue(text, quote);
  const toSourceOffset = createOffsetMap(source, value);
  let edited = '';
  let copiedEnd = 0;
  for (const edit of edits) {
    const kept = source.slice(copiedEnd, toSourceOffset(edit.start));
    // A reference without its semicolon would swallow the start of the new text.
    const terminator = kept !== '' && OPEN_REFERENCE.test(kept) ? ';' : '';
    edited += kept + terminator + escapeValue(edit.text, quote);
    copiedEnd = toSourceOffset(edit.end);
  }
  return edited + source.slice(copiedEnd);
}

// Angle brackets too, so that a value cannot end a `noscript` that a browser reads as raw text.
const ESCAPES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
  '\r': '&#13;',
};
const IN_SINGLE_QUOTES = /[&<>'\r]/g;
const IN_DOUBLE_QUOTES = /[&<>"\r]/g;
const ANY_ESCAPED = /[&<>"'\r]/;

function escapeValue(text: string, quote: string): string {
  // Callbacks mostly return joined strings, which V8 tests more quickly once one unit has been read.
  unitAt(text, 0);
  if (!ANY_ESCAPED.test(text)) return text;
  return text.replace(quote === "'" ? IN_SINGLE_QUOTES : IN_DOUBLE_QUOTES, (mark) => ESCAPES[mark]);
}

/** Maps offsets in a decoded value, which must be asked for in order, to offsets in its source. */
function createOffsetMap(source: string, value: string): (offset: number) => number {
  let pieces: string[] | undefined;
  let index = 0;
  let sourceEnd = 0;
  let decodedEnd = 0;
  return (offset: number): number => {
    if (offset === 0 || source.length === value.length) return offset;
    if (offset === value.length) return source.length;
    // A piece can change length only at its start, so an offset inside counts back from its end.
    pieces ??= source.split(/(?=[&\r])/);
    while (decodedEnd < offset) {
      sourceEnd += pieces[index].length;
      decodedEnd += decodeValue(pieces[index++], Flag.NeedsDecoding).length;
    }
    return sourceEnd - (decodedEnd - offset);
  };
}
