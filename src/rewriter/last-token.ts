// The input may end inside a token, which would swallow whatever is written after it.

import { Kind } from '../../assembly/terms.js';
import type { Splicer } from '../edits/splicer.js';

const COMMENT_END = /^<!--(?:-?>$|.*--!?>$)/s;

/** For the last batch. It is '' for text that ends with `</`, and undefined if nothing is open. */
export function closerOfLastToken(splicer: Splicer): string | undefined {
  const { events: last, reader } = splicer;
  const isOpen = last.seekLastToken() && last.end === reader.length;
  const { kind, hasSections } = last;
  const mayBeOpen = isOpen && (kind === Kind.Text ? !last.isVerbatim : kind > Kind.EndTag);
  const source = mayBeOpen ? splicer.read(last.start, last.end) : undefined;
  last.rewind();
  if (source === undefined) return undefined;
  if (kind === Kind.Text) return closerOfText(source, hasSections);
  if (!source.startsWith('<!--')) return source.endsWith('>') ? undefined : '>';
  if (COMMENT_END.test(source)) return undefined;
  if (/--!?$/.test(source.slice(-'--!'.length))) return '>';
  return source.endsWith('-') ? '->' : '-->';
}

function closerOfText(source: string, hasSections: boolean): string | undefined {
  if (hasSections && source.lastIndexOf('<![CDATA[') > source.lastIndexOf(']]>')) return ']]>';
  return source.endsWith('</') ? '' : undefined;
}
