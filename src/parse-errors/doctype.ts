import type { Report } from './report.js';
import { skip, skipSpaces } from './runs.js';
import type { ParseErrorCode } from './types.js';

const KEYWORD_END = '<!doctype'.length;
const NAME = /[^\t\n\f\r ]*/y;
const PUBLIC_OR_SYSTEM = /public|system/iy;
/** After junk, the Standard passes over the rest of a doctype, and does not miss its `>`. */
const JUNK = -1;

type Identifier = 'public' | 'system';

export function checkDoctype(source: string, report: Report): void {
  // Even between quotes, the first `>` ends a doctype.
  const isClosed = source.endsWith('>');
  const end = new Doctype(isClosed ? source.slice(0, -1) : source, isClosed, report).check();
  if (!isClosed && end !== JUNK) report.add('eof-in-doctype', source.length);
}

/** Each check returns the index that it has reached, or `JUNK`. */
class Doctype {
  /** Without the `>`. */
  private readonly source: string;
  private readonly isClosed: boolean;
  private readonly report: Report;

  constructor(source: string, isClosed: boolean, report: Report) {
    this.source = source;
    this.isClosed = isClosed;
    this.report = report;
  }

  check(): number {
    const { source } = this;
    const name = skipSpaces(source, KEYWORD_END);
    if (name === source.length) return this.endsEarly('missing-doctype-name');
    if (name === KEYWORD_END) this.report.add('missing-whitespace-before-doctype-name', name);
    const keyword = skipSpaces(source, skip(NAME, source, name));
    if (keyword === source.length) return keyword;
    let at = skip(PUBLIC_OR_SYSTEM, source, keyword);
    if (at === keyword) return this.junk('invalid-character-sequence-after-doctype-name', at);
    const first = source.slice(keyword, at).toLowerCase() as Identifier;
    at = this.checkIdentifier(at, first, `missing-whitespace-after-doctype-${first}-keyword`);
    if (first === 'public' && this.goesOn(at)) {
      const unspaced = 'missing-whitespace-between-doctype-public-and-system-identifiers';
      at = this.checkIdentifier(at, 'system', unspaced);
    }
    if (!this.goesOn(at)) return at;
    return this.junk(
      'unexpected-character-after-doctype-system-identifier',
      skipSpaces(source, at),
    );
  }

  private checkIdentifier(from: number, kind: Identifier, unspaced: ParseErrorCode): number {
    const { source } = this;
    const open = skipSpaces(source, from);
    if (open === source.length) return this.endsEarly(`missing-doctype-${kind}-identifier`);
    const quote = source[open];
    if (quote !== '"' && quote !== "'")
      return this.junk(`missing-quote-before-doctype-${kind}-identifier`, open);
    if (open === from) this.report.add(unspaced, open);
    const close = source.indexOf(quote, open + 1);
    return close < 0 ? this.endsEarly(`abrupt-doctype-${kind}-identifier`) : close + 1;
  }

  private goesOn(at: number): boolean {
    return at !== JUNK && skipSpaces(this.source, at) < this.source.length;
  }

  /** Where it is the input that ends, that alone is the error. */
  private endsEarly(code: ParseErrorCode): number {
    if (this.isClosed) this.report.add(code, this.source.length);
    return this.source.length;
  }

  private junk(code: ParseErrorCode, at: number): number {
    this.report.add(code, at);
    return JUNK;
  }
}
