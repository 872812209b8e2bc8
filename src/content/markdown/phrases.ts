// What the elements within a line stand for: links, emphasis, code, scripts, formulas and images.

import { Name } from '../../../assembly/names.js';
import { TextSpan } from '../../kernel/text-span.js';
import { firstChild, nextSibling } from '../../page/walk.js';
import type { FlatTree } from '../../structure/flat-tree.js';
import { Box, CODE, EMPHASIS, nameSet, STRONG, STRUCK } from '../boxes.js';
import { readStyle } from '../inline-style.js';
import type { Outline } from '../outline.js';
import type { Marker } from './emphasis.js';
import type { InlineWriter, Mark } from './inline-writer.js';
import { isOneTerm, needsMark } from './scripts.js';
import { hasNoSize } from './sources.js';
import { type Targets, withTitle } from './targets.js';

const IS_CODE = nameSet(CODE);
const IS_STRONG = nameSet(STRONG);
const IS_EMPHASIS = nameSet(EMPHASIS);
const IS_STRUCK = nameSet(STRUCK);
const IS_EMBEDDED = nameSet('audio iframe video');
const CHANGES_EMPHASIS = /font-[ws]|line-through/i;
const LIGHTEST_BOLD = 600;
const PERMALINK = /^\s*(?:[¶§#⚓\u200b]|🔗)\s*$/;
/** As the source writes one: `&para;`. */
const LONGEST_SIGN = 6;
/** Of a sign or a script, so many items are looked at. */
const FEW_ITEMS = 12;

/** What the end of an element goes back to, and what it writes. */
interface Open {
  readonly element: number;
  readonly marks: readonly Mark[];
  readonly codeStep: number;
  readonly closer: string;
}

export class Phrases {
  /** The innermost element whose end has something to undo, or -1. */
  awaited = -1;
  private readonly outline: Outline;
  private readonly tree: FlatTree;
  private readonly inline: InlineWriter;
  private readonly targets: Targets;
  private readonly span = new TextSpan();
  private readonly open: Open[] = [];

  constructor(outline: Outline, inline: InlineWriter, targets: Targets) {
    this.outline = outline;
    this.tree = outline.tree;
    this.inline = inline;
    this.targets = targets;
  }

  /** Returns false if the element is left out. */
  start(item: number, element: number, name: Name): boolean {
    if (name === Name.A) return this.startLink(item, element);
    if (IS_CODE[name]) this.enter(element, this.inline.marks, 1);
    else if (name === Name.Sup || name === Name.Sub) this.startScript(item, name === Name.Sup);
    else if (name === Name.Rt) this.enclose(element, '(', ')');
    else {
      const marker = IS_STRONG[name] ? '**' : IS_EMPHASIS[name] ? '*' : IS_STRUCK[name] && '~~';
      if (marker) this.enter(element, this.marksWith(this.inline.marks, marker, true));
    }
    return true;
  }

  /** Comes after `start`, since pasted documents wrap everything in `<b style="font-weight:normal">`. */
  applyStyle(element: number): void {
    const style = readStyle(this.tree.attribute(element, Name.Style), CHANGES_EMPHASIS);
    const { 'font-weight': weight, 'font-style': slant, 'text-decoration': decoration } = style;
    let { marks } = this.inline;
    if (weight !== undefined && weight !== 'inherit' && !this.inline.isInHeading)
      marks = this.marksWith(
        marks,
        '**',
        weight.startsWith('bold') || Number(weight) >= LIGHTEST_BOLD,
      );
    if (slant !== undefined && slant !== 'inherit')
      marks = this.marksWith(marks, '*', /^(?:italic|oblique)/.test(slant));
    if (decoration?.includes('line-through')) marks = this.marksWith(marks, '~~', true);
    if (marks !== this.inline.marks) this.enter(element, marks);
  }

  /** At the end of the `awaited` element. */
  end(): void {
    const { open, inline } = this;
    for (const element = this.awaited; this.awaited === element;) {
      const { marks, codeStep, closer } = open.pop() as Open;
      inline.setMarks(marks);
      if (codeStep !== 0) inline.changeCodeDepth(-codeStep);
      if (closer !== '') this.addText(closer);
      this.awaited = open.length === 0 ? -1 : open[open.length - 1].element;
    }
  }

  addText(text: string): void {
    this.span.set(text);
    this.inline.addText(this.span);
  }

  addCode(code: string): void {
    this.inline.changeCodeDepth(1);
    for (const [index, line] of code.split('\n').entries()) {
      if (index > 0) this.inline.requireBreak();
      this.addText(line);
    }
    this.inline.changeCodeDepth(-1);
  }

  /** GitHub reads this as a formula, and every other renderer as code. */
  addTex(tex: string): void {
    this.addText('$');
    this.inline.changeCodeDepth(1);
    this.addText(tex);
    this.inline.changeCodeDepth(-1);
    this.addText('$');
  }

  addReplaced(element: number, name: Name): void {
    if (name === Name.Img) this.addImage(element);
    else if (IS_EMBEDDED[name]) this.addEmbedded(element);
  }

  private enter(element: number, marks: readonly Mark[], codeStep = 0, closer = ''): void {
    const { inline } = this;
    this.open.push({ element, marks: inline.marks, codeStep, closer });
    this.awaited = element;
    inline.setMarks(marks);
    if (codeStep !== 0) inline.changeCodeDepth(codeStep);
  }

  private enclose(element: number, opener: string, closer: string): void {
    this.addText(opener);
    this.enter(element, this.inline.marks, 0, closer);
  }

  /** Code has no emphasis. */
  private marksWith(marks: readonly Mark[], marker: Marker, isOn: boolean): readonly Mark[] {
    if (this.inline.codeDepth > 0 || marks.includes(marker) === isOn) return marks;
    return isOn ? [...marks, marker] : marks.filter((mark) => mark !== marker);
  }

  private startLink(item: number, element: number): boolean {
    const { tree, outline, inline, targets } = this;
    const found = targets.ofLink(element);
    if (found === undefined) return true;
    if (this.isPermalink(item, element, found)) return false;
    // A heading that links to itself is its own permalink.
    if (!targets.hasLinks || (inline.isInHeading && this.isInPage(element))) return true;
    const title = tree.attribute(element, Name.Title);
    const destination =
      title === undefined ? found : withTitle(found, title, outline.shortText(item, FEW_ITEMS));
    this.enter(element, withLink(inline.marks, destination));
    return true;
  }

  private isInPage(link: number): boolean {
    return this.tree.attribute(link, Name.Href)?.startsWith('#') === true;
  }

  private isPermalink(item: number, link: number, destination: string): boolean {
    const { outline, inline } = this;
    const hasOneShortText =
      outline.box(item + 2) >= Box.End &&
      this.tree.nodes.lengthOf(outline.node(item + 1)) <= LONGEST_SIGN;
    if (!inline.isInHeading && !hasOneShortText) return false;
    return (
      (inline.isInHeading ? destination.includes('#') : this.isInPage(link)) &&
      PERMALINK.test(outline.shortText(item, FEW_ITEMS) ?? '')
    );
  }

  private startScript(item: number, isSuperscript: boolean): void {
    const { outline, inline, tree } = this;
    const text = outline.shortText(item, FEW_ITEMS)?.trim();
    const before = inline.lastCharacter;
    if (text === undefined || !needsMark(text, isSuperscript, before)) return;
    // A footnote is a link in a superscript, or a superscript that is all of a link.
    const isLink = (near: number): boolean =>
      outline.box(near) === Box.Phrase && tree.name(outline.node(near)) === Name.A;
    if (isSuperscript && (isLink(item + 1) || (item > 0 && isLink(item - 1)))) return;
    // After a letter or a digit, an underscore can start no emphasis.
    if (!isSuperscript && inline.codeDepth === 0 && /[\p{L}\p{N}]/u.test(before))
      inline.addSyntax('_');
    else this.addText(isSuperscript ? '^' : '_');
    if (!isOneTerm(text)) this.enclose(outline.node(item), '(', ')');
  }

  private addImage(element: number): void {
    const { tree, targets, span } = this;
    if (!targets.hasImages || this.hasTwin(element)) return;
    const destination = targets.ofEmbedded(element) ?? '';
    span.set(tree.attribute(element, Name.Alt) ?? '');
    if (span.end === 0 && (destination === '' || this.isPixel(element, destination))) return;
    const title = tree.attribute(element, Name.Title);
    this.inline.addImage(
      span,
      title === undefined ? destination : withTitle(destination, title, span.text),
    );
  }

  /** A lazy image may have no size until it is loaded. */
  private isPixel(image: number, destination: string): boolean {
    return (
      hasNoSize(this.tree, image) &&
      (this.tree.attribute(image, Name.DataSrc) === undefined || destination === '')
    );
  }

  /** A lazy image is often followed by the same one in `<noscript>`, which then stands for both. */
  private hasTwin(image: number): boolean {
    const { tree } = this;
    const end = Math.min(image + 3, tree.count);
    if (tree.nodes.find(Name.Noscript, image + 1, end) >= end) return false;
    const twin = firstChild(tree, nextSibling(tree, image));
    if (
      twin === 0 ||
      tree.name(twin) !== Name.Img ||
      tree.name(tree.parent(twin)) !== Name.Noscript
    )
      return false;
    const [own, other] = [image, twin].map((each) => this.targets.ofEmbedded(each));
    const alt = tree.attribute(image, Name.Alt);
    return (
      other !== undefined &&
      (own === undefined ||
        own === other ||
        (Boolean(alt) && alt === tree.attribute(twin, Name.Alt)))
    );
  }

  private addEmbedded(element: number): void {
    const { tree, inline, targets } = this;
    const destination = hasNoSize(tree, element) ? undefined : targets.ofEmbedded(element);
    if (destination === undefined || !targets.hasLinks) return;
    const label =
      tree.attribute(element, Name.Title)?.trim() ||
      tree.attribute(element, Name.AriaLabel)?.trim();
    const { marks } = inline;
    inline.addSpace();
    inline.setMarks(withLink(marks, destination));
    this.addText(label || tree.localName(element));
    inline.setMarks(marks);
    inline.addSpace();
  }
}

/** A link in a link takes its place. */
function withLink(marks: readonly Mark[], destination: string): readonly Mark[] {
  const target = { destination, uses: 0 };
  if (marks.length === 0) return [target];
  const index = marks.findIndex((mark) => typeof mark !== 'string');
  return index < 0 ? [...marks, target] : marks.with(index, target);
}
