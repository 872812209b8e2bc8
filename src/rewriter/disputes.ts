// Chromium departs from the Standard in a few rules for end tags. Where such a tag stands in SVG or MathML,
// the two disagree on whether that has ended, and so on whether the next `<style>` starts raw text.
// In `<clipPath><svg></clipPath><style><img onerror=f()>`, only Chromium has an `img`.

import { Name } from '../../assembly/names.js';
import { Namespace } from '../../assembly/terms.js';
import { Trait } from '../../assembly/traits.js';
import type { Splicer } from '../edits/splicer.js';
import type { FullCursor } from '../kernel/full-cursor.js';
import { adjustTagName } from '../structure/foreign-names.js';
import type { StartTag } from './start-tag.js';

const END_TAG = /^<\/([a-z]+)/i;
/** With the longest of SVG's names. */
const LONGEST_END_TAG = '</feComponentTransfer>'.length;

export class Disputes {
  private readonly splicer: Splicer;
  private hasCause = false;

  constructor(splicer: Splicer) {
    this.splicer = splicer;
  }

  /** For each tag that is followed. docs/limits.md lists what Chromium does with these. */
  noteStart(tag: StartTag, lingers: boolean): void {
    this.hasCause ||=
      tag.is(Name.Search) ||
      tag.is(Name.Template) ||
      (lingers && (tag.traits & Trait.Formatting) !== 0 && tag.get('is') !== null);
  }

  /** For an end inside SVG or MathML. One that nests as it is written is never in dispute. */
  isDisputed({ name, start, isIgnored, isEarly, isImplied }: FullCursor): boolean {
    const endsRoot = isImplied && (name === Name.Svg || name === Name.Math);
    if (!endsRoot || this.hasCause) return this.hasCause && (endsRoot || isIgnored || isEarly);
    const { splicer } = this;
    const source = splicer.read(
      start,
      Math.min(start + LONGEST_END_TAG, splicer.reader.scannedEnd),
    );
    const written = END_TAG.exec(source)?.[1].toLowerCase() ?? '';
    return adjustTagName(written, Namespace.Svg) !== written;
  }
}
