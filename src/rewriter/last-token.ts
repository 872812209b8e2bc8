// The input may end inside a token, which would swallow whatever is written after it.

import { Kind } from '../../assembly/layout.js';
import type { Splicer } from '../edits/splicer.js';
import {
  endAt,
  hasSections,
  headAt,
  isVerbatim,
  kindOf,
  Step,
  startAt,
} from '../kernel/records.js';

const COMMENT_END = /^<!--(?:-?>$|.*--!?>$)/s;

/** For the last batch. It is '' for text that ends with `</`, and undefined if nothing is open. */
export function closerOfLastToken(splicer: Splicer): string | undefined {
  const { batch, scanner } = splicer.reader;
  let at = batch.length - Step.Record;
  while (at >= 0 && startAt(batch, at) === endAt(batch, at)) at -= Step.Record;
  if (at < 0 || endAt(batch, at) < scanner.progress) return undefined;
  const head = headAt(batch, at);
  const kind = kindOf(head);
  if (kind === Kind.Text ? isVerbatim(head) : kind <= Kind.EndTag) return undefined;
  const source = splicer.read(startAt(batch, at), endAt(batch, at));
  if (kind === Kind.Text) return closerOfText(source, head);
  if (!source.startsWith('<!--')) return source.endsWith('>') ? undefined : '>';
  if (COMMENT_END.test(source)) return undefined;
  if (/--!?$/.test(source.slice(-'--!'.length))) return '>';
  return source.endsWith('-') ? '->' : '-->';
}

function closerOfText(source: string, head: number): string | undefined {
  if (hasSections(head) && source.lastIndexOf('<![CDATA[') > source.lastIndexOf(']]>'))
    return ']]>';
  return source.endsWith('</') ? '' : undefined;
}
