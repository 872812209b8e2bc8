// JSON-LD as sites publish it: often in a wrapper for old parsers, and with raw line ends in strings.

import type { Budget } from '../../budget.js';
import { unitAt } from '../../built-ins.js';
import { decodeReferences } from '../../text/references.js';
import { TextBuilder } from '../../text/text-builder.js';

export const ITEMS = 'items of metadata';

const OPENERS = ['<!--', '<![CDATA[', '/*', '*/', '//'];
/** Whole comments that come first, as opposed to one that is around the JSON. */
const LEADING_COMMENTS = /^(?:(?:<!--(?!\s*[[{/<]).*?-->|\/\*.*?\*\/|\/\/[^\n{[]*\n)\s*){0,8}/s;
const ESCAPED = /^[\s[]*\{\s*&(?:quot|#0*34|#x0*22);/i;
const CLOSERS = ['-->', ']]>', '/*', '*/', '//', ';'];
/** `JSON.stringify` and most code that walks a value would overflow the stack on a deeper one. */
const MAX_DEPTH = 512;

const enum Json {
  FirstPrintable = 0x20,
  Quote = 0x22,
  Comma = 0x2c,
  Colon = 0x3a,
  OpenBracket = 0x5b,
  Backslash = 0x5c,
  CloseBracket = 0x5d,
  OpenBrace = 0x7b,
  CloseBrace = 0x7d,
}

const CONTROL_ESCAPES = Array.from({ length: Json.FirstPrintable }, (_, unit) =>
  JSON.stringify(String.fromCharCode(unit)).slice(1, -1),
);

/** Throws a `SyntaxError` if it is not JSON, and gives undefined for an empty block. */
export function parseJsonLd(block: string, budget: Budget): unknown {
  let json = unwrap(block);
  // A template engine has escaped it like text, though a script's content is never decoded.
  if (ESCAPED.test(json)) json = decodeReferences(json);
  return json === '' ? undefined : JSON.parse(repair(json, budget));
}

function unwrap(block: string): string {
  let json = block.trim().replace(LEADING_COMMENTS, '');
  for (;;) {
    const opener = OPENERS.find((each) => json.startsWith(each)) ?? '';
    const closer = CLOSERS.find((each) => json.endsWith(each)) ?? '';
    if (opener === '' && closer === '') return json;
    json = json.slice(opener.length, json.length - closer.length).trim();
  }
}

/** Escapes the control characters in strings, and charges each value before it takes memory. */
function repair(json: string, budget: Budget): string {
  const repaired = new TextBuilder();
  let copied = 0;
  let stringStart = -1;
  let stringLength = 0;
  let depth = 0;
  for (let index = 0; index < json.length; index++) {
    const unit = unitAt(json, index);
    if (stringStart >= 0) {
      if (unit === Json.Backslash) index++;
      else if (unit === Json.Quote) {
        stringLength = index - stringStart;
        stringStart = -1;
      } else if (unit < Json.FirstPrintable) {
        repaired.append(json.slice(copied, index) + CONTROL_ESCAPES[unit]);
        copied = index + 1;
      }
    } else if (unit === Json.Quote) stringStart = index + 1;
    else if (unit === Json.Colon) budget.useAsKey(stringLength);
    else if (unit === Json.Comma) budget.hold(1, 0, ITEMS);
    else if (unit === Json.CloseBrace || unit === Json.CloseBracket) depth--;
    else if (unit === Json.OpenBrace || unit === Json.OpenBracket) {
      budget.hold(1, 0, ITEMS);
      if (++depth > MAX_DEPTH) throw new SyntaxError(`It has more than ${MAX_DEPTH} levels`);
    }
  }
  repaired.append(json.slice(copied));
  return repaired.take();
}
