// The cursor says where each token is and how its text is read. The errors are found in its source.

import { TextMode } from '../../assembly/terms.js';
import { Budget } from '../budget.js';
import { resolveOptions } from '../input/options.js';
import type { Input, Options } from '../input/types.js';
import { sourceOf, textModeAt } from '../tokens/source.js';
import { Tokenizer } from '../tokens/tokenizer.js';
import { checkInputStream, checkNulls } from './characters.js';
import { checkComment } from './comments.js';
import { checkDoctype } from './doctype.js';
import { checkReferences } from './references.js';
import { Report } from './report.js';
import { checkTag } from './tags.js';
import { checkData, checkUnclosedScript } from './text.js';
import type { ParseError } from './types.js';

/** After the last token, this can only open what the end of the input has cut short. */
const UNFINISHED = /<(?:\?|\/?[a-z])/i;

/** The errors that the HTML Standard's tokenizer finds, in the order of the source. XHTML has none. */
export function findParseErrors(input: Input, options?: Options): ParseError[] {
  const { isXhtml, maxItems, contextName } = resolveOptions(options);
  const text = sourceOf(input, options);
  if (isXhtml) return [];
  const report = new Report(text, new Budget(maxItems));
  checkInputStream(text, report);
  const tokenizer = new Tokenizer(text, options);
  let isInScript = contextName === 'script';
  let checked = 0;
  while (tokenizer.next()) {
    const { type, start, end } = tokenizer;
    if (start > checked) checkData(report.open(checked, start), report);
    const source = report.open(start, end);
    if (type === 'text') checkText(source, textModeAt(tokenizer), isInScript, report);
    else checkMarkup(source, type, report);
    isInScript = type !== 'endTag' && tokenizer.name === 'script';
    checked = end;
  }
  checkRest(text, checked, report);
  return report.inSourceOrder();
}

function checkText(source: string, mode: TextMode, isInScript: boolean, report: Report): void {
  if (mode === TextMode.Data) {
    checkData(source, report);
    return;
  }
  if (mode === TextMode.Rcdata) checkReferences(source, report);
  else if (isInScript && report.isEndOfInput(source.length)) checkUnclosedScript(source, report);
  checkNulls(source, report);
}

function checkMarkup(source: string, type: Tokenizer['type'], report: Report): void {
  if (type === 'comment') checkComment(source, report);
  else if (type === 'doctype') checkDoctype(source, report);
  else if (type !== 'processingInstruction') checkTag(source, report);
  checkNulls(source, report);
}

function checkRest(text: string, start: number, report: Report): void {
  const found = text.slice(start).search(UNFINISHED);
  const open = found < 0 ? text.length : start + found;
  checkData(report.open(start, open), report);
  const unfinished = report.open(open, text.length);
  if (unfinished.startsWith('<?')) report.add('eof-in-processing-instruction', unfinished.length);
  else if (unfinished !== '') checkTag(unfinished, report);
  checkNulls(unfinished, report);
}
