// Answers what the tree rules ask in the middle of a scan: see assembly/structure/host.ts.

import { Flag, Refusal, Report, Size, Skip, TokenWord } from '../../assembly/layout.js';
import type { Budget } from '../budget.js';
import { unitAt } from '../built-ins.js';
import type { ErrorCode } from '../errors.js';
import { decodeName } from '../text/names.js';
import { detach } from '../text/own-strings.js';
import { StringSet } from '../text/string-map.js';
import { Batch } from './batch.js';
import { decodeText, decodeValue, withAnyDecoding } from './decode.js';
import { documentModeOf } from './document-mode.js';
import { type Host, SECRET } from './instance.js';
import { readDoctype, readWrittenName } from './read.js';
import { fieldsEnd, firstField, Stride, sourceOfName, sourceOfValue } from './records.js';
import type { Window } from './window.js';
import { namespaceNumber, XmlNamespaces } from './xml-namespaces.js';

/** One character of whitespace in any spelling, or markup that yields nothing. */
const SPACE = /[\t\n\f\r ]+|&#0*(?:9|1[023]|32)(?!\d);?|&#x0*(?:[9acd]|20)(?![\da-f]);?|<\/>/iy;
const NAMED_SPACE = /&(?:Tab|NewLine);/y;
const LINE_FEED = /\r\n?|\n|&#0*10(?!\d);?|&#[xX]0*[aA](?![\da-fA-F]);?|&NewLine;/y;
/** By `Skip` bits: a character of decoded text that is not to be passed over. */
const STOPS: Readonly<Record<number, RegExp>> = {
  [Skip.Nulls]: /[^\0]/,
  [Skip.Spaces | Skip.Nulls]: /[^\t\n\f\r \0]/,
  [Skip.Words | Skip.Nulls]: /[\t\n\f\r ]/,
};
/** Enough of a text to show, nearly always, that it is more than whitespace. */
const GLIMPSE = 8;
const SURELY_A_WORD = /^[\t\n\f\r ]*(?:[^\t\n\f\r \0&<]|&[a-z])/;

export const COPIES = 'copies that a browser makes of unclosed elements';

const SEED = SECRET * 2 ** 32;
const HALF_BITS = 26;

export class RulesHost implements Host {
  private readonly window: Window;
  private readonly token: Batch;
  private readonly budget: Budget;
  private readonly report: Report;
  private namespaces: XmlNamespaces | undefined = undefined;

  constructor(window: Window, budget: Budget, report: Report) {
    this.window = window;
    this.token = new Batch(window);
    this.budget = budget;
    this.report = report;
  }

  isHiddenInput(tag: number): boolean {
    return /^hidden$/i.test(this.attribute(tag, /^type$/i) ?? '');
  }

  declaresHtml(tag: number): boolean {
    return /^(?:text\/html|application\/xhtml\+xml)$/i.test(
      this.attribute(tag, /^encoding$/i) ?? '',
    );
  }

  isPresentational(tag: number): boolean {
    return this.attribute(tag, /^(?:color|face|size)$/i) !== undefined;
  }

  declaresShadowRoot(tag: number): boolean {
    return /^(?:open|closed)$/i.test(this.attribute(tag, /^shadowrootmode$/i) ?? '');
  }

  isQuirky(doctype: number): boolean {
    return documentModeOf(readDoctype(this.load(doctype), 0)) === 'quirks';
  }

  /** A sum, so that the order of the attributes does not matter. */
  fingerprintAttributes(tag: number): number {
    const token = this.load(tag);
    const end = fieldsEnd(token, 0);
    const seen = new StringSet();
    let low = 0;
    let high = 0;
    for (let field = firstField(token, 0); field < end; field += Stride.Field) {
      const name = decodeName(sourceOfName(token, field));
      if (!seen.add(name)) continue;
      const text = `${name}\0${decodeValue(sourceOfValue(token, field), Flag.NeedsDecoding)}`;
      low = (low + hash(text, SEED)) | 0;
      high = (high + hash(text, ~SEED)) | 0;
    }
    return (high >>> (32 - HALF_BITS)) * 2 ** HALF_BITS + (low >>> (32 - HALF_BITS));
  }

  skipDecoded(start: number, end: number, head: number, skip: number): number {
    const { window } = this;
    const stop = STOPS[skip];
    if (stop !== undefined && (skip & Skip.Words) === 0) {
      if (SURELY_A_WORD.test(window.read(start, Math.min(start + GLIMPSE, end)))) return start;
    }
    const source = window.read(start, end);
    if (stop !== undefined)
      return stop.test(decodeText(source, withAnyDecoding(head))) ? start : end;
    if (skip === Skip.OneLineFeed) return start + lengthAt(LINE_FEED, source, 0);
    let index = 0;
    for (let length = 1; length > 0; index += length) {
      length = lengthAt(SPACE, source, index) || lengthAt(NAMED_SPACE, source, index);
    }
    return start + index;
  }

  qualify(tag: number, inherited: number, lowestDepth: number, depth: number): number {
    const token = this.load(tag);
    let byDefault = inherited;
    this.namespaces ??= new XmlNamespaces();
    this.namespaces.leave(lowestDepth);
    for (let field = firstField(token, 0); field < fieldsEnd(token, 0); field += Stride.Field) {
      const name = sourceOfName(token, field);
      if (name !== 'xmlns' && !name.startsWith('xmlns:')) continue;
      const uri = decodeValue(sourceOfValue(token, field), Flag.NeedsDecoding);
      if (name === 'xmlns') byDefault = namespaceNumber(uri);
      else this.namespaces.declare(depth, detach(name.slice('xmlns:'.length)), uri);
    }
    this.budget.check(this.namespaces.size, 'open elements', this.code);
    return this.namespaces.qualify(readWrittenName(token, 0), byDefault);
  }

  spellDecoded(start: number, end: number): void {
    const { window, token } = this;
    const name = token.textOf(window.read(start, end));
    for (let index = 0; index < name.length; index++)
      window.kernel.exports.addUnitToFingerprint(unitAt(name, index));
  }

  useByteUnits(decodeUnits: (units: string) => string): void {
    this.token.decodeUnits = decodeUnits;
  }

  refuse(reason: Refusal): never {
    const { budget, code } = this;
    if (reason === Refusal.Repeats) throw budget.tooRepetitive(COPIES, code);
    throw budget.tooMany('open elements', code);
  }

  private get code(): ErrorCode {
    return this.report === Report.Nodes ? 'tree-too-large' : 'too-many-items';
  }

  private load(address: number): Batch {
    const { token } = this;
    const words = this.window.kernel.wordsBetween(address, address + Size.Token);
    // Joining fields changes the record, which the rules still need as it is.
    token.begin(words[TokenWord.Start] < 0 ? words.slice() : words, TokenWord.Count);
    token.takeDroppedFields();
    token.loadText();
    return token;
  }

  private attribute(tag: number, name: RegExp): string | undefined {
    const token = this.load(tag);
    for (let field = firstField(token, 0); field < fieldsEnd(token, 0); field += Stride.Field) {
      if (name.test(sourceOfName(token, field)))
        return decodeValue(sourceOfValue(token, field), Flag.NeedsDecoding);
    }
    return undefined;
  }
}

function lengthAt(pattern: RegExp, text: string, index: number): number {
  pattern.lastIndex = index;
  return pattern.test(text) ? pattern.lastIndex - index : 0;
}

function hash(text: string, seed: number): number {
  let value = seed | 0;
  for (let index = 0; index <= text.length; index++) {
    value = Math.imul(value ^ (index < text.length ? unitAt(text, index) : seed), 0x9e3779b1);
    value ^= value >>> 15;
  }
  return value;
}
