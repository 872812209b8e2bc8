// The boxes of an outline as a tree, each with measures of the text inside it.

import { Name } from '../../../assembly/names.js';
import { Trait } from '../../../assembly/traits.js';
import { append, sliceOf, unitAt } from '../../built-ins.js';
import { TRAITS } from '../../kernel/element-traits.js';
import { TextSpan } from '../../kernel/text-span.js';
import { collapseRuns } from '../../text/whitespace.js';
import { IS_PREFORMATTED } from '../box-rules.js';
import { Box } from '../boxes.js';
import { isHeld } from '../line-writer.js';
import type { Outline } from '../outline.js';

/** Few labels and bylines have a longer line than this. Half of it is taken off each line of prose. */
const SHORTEST_PROSE = 40;
/** From here on, one character says as much as several letters. */
const FIRST_IDEOGRAPH = 0x2e80;
const IDEOGRAPH_WEIGHT = 3;
/** Parts are walked by recursion, and slots can nest boxes deeper than the tree does. */
const DEEPEST = 512;
const NONE = -1;

export const enum Role {
  None,
  /** It claims to hold the page's own content. */
  Content,
  /** Navigation, a sidebar, a notice or the like. A wrapper of the whole page may have such a word too. */
  Furniture,
  /** It may be longer than the story, and is no part of it. */
  Comments,
}

/** A block, or a phrase that may be furniture. */
export class Part {
  /** Its first and last item. */
  readonly start: number;
  end = 0;
  readonly element: number;
  readonly name: Name;
  readonly isBlock: boolean;
  readonly parent: Part | undefined;
  readonly depth: number;
  /** Among its parent's children. */
  index = 0;
  /** Those that have text. */
  readonly children: Part[] = [];
  /** Characters: all of them, and those in links. */
  length = 0;
  linked = 0;
  /** Those of running text: in it, and in its own lines alone. */
  prose = 0;
  ownProse = 0;
  /** Those of code, and of the header cells of tables. */
  technical = 0;
  /** It is or holds a heading that is wholly a link. */
  hasLinkedHeading = false;
  role: Role | undefined = undefined;
  /** Of the prose and the technical text, what is left without furniture. */
  worth = 0;
  technicalWorth = 0;

  constructor(
    start: number,
    element: number,
    name: Name,
    isBlock: boolean,
    parent: Part | undefined,
  ) {
    this.start = start;
    this.element = element;
    this.name = name;
    this.isBlock = isBlock;
    this.parent = parent;
    this.depth = parent === undefined ? 0 : parent.depth + 1;
  }

  get isHeading(): boolean {
    return (TRAITS[this.name] & Trait.Heading) !== 0;
  }

  holds(other: Part | undefined): boolean {
    return other !== undefined && this.start <= other.start && other.end <= this.end;
  }
}

/** Each part that has text, with children before their parent, so that the root is last. */
export function measure(outline: Outline): Part[] {
  const { tree } = outline;
  const span = new TextSpan();
  const parts: Part[] = [];
  let part = new Part(0, outline.node(0), Name.Body, true, undefined);
  let block = part;
  // The outermost open element of each kind.
  let [link, code, codeBlock] = [NONE, NONE, NONE];
  let [line, linkedInLine] = [0, 0];

  const endLine = (): void => {
    if (line > SHORTEST_PROSE && 2 * linkedInLine < line && !block.isHeading)
      block.ownProse += line - linkedInLine - SHORTEST_PROSE / 2;
    line = linkedInLine = 0;
  };

  for (let item = 1; item < outline.length - 1; item++) {
    const box = outline.box(item);
    const node = outline.node(item);
    if (box >= Box.End) {
      if (node === link) link = NONE;
      if (node === code) code = NONE;
      if (node === codeBlock) codeBlock = NONE;
      if (node !== part.element) continue;
      if (part.isBlock) endLine();
      part = close(part, item, parts) as Part;
      for (block = part; !block.isBlock;) block = block.parent as Part;
    } else if (box >= Box.Text) {
      outline.loadText(item, span);
      const length = lengthOf(span);
      part.length += length;
      line += length;
      if (codeBlock !== NONE) part.technical += length;
      // A manual links each name of code that it mentions.
      if (link === NONE || code !== NONE) continue;
      part.linked += length;
      linkedInLine += length;
    } else if (box < Box.Replaced) {
      const name = tree.name(node);
      const isBlock = box > Box.Phrase && box !== Box.InlineBlock && box !== Box.Quotation;
      if (name === Name.A && link === NONE && isLink(tree.attribute(node, Name.Href), block))
        link = node;
      if (codeBlock === NONE && IS_PREFORMATTED[name]) codeBlock = node;
      if (code === NONE && (name === Name.Code || codeBlock === node)) code = node;
      const isEmphasis = name !== Name.A && (TRAITS[name] & Trait.Formatting) !== 0;
      if ((!isBlock && (isEmphasis || code !== NONE)) || part.depth === DEEPEST) continue;
      part = new Part(item, node, name, isBlock, part);
      // The classes of code, such as a highlighter's `comment`, say nothing about the page.
      if (code !== NONE) part.role = Role.None;
      if (!isBlock) continue;
      endLine();
      block = part;
    }
  }
  endLine();
  close(part, outline.length - 1, parts);
  return parts;
}

/** In `<h2><a href="#usage">Usage</a></h2>`, the link is only the heading's own address. */
function isLink(href: string | undefined, block: Part): boolean {
  return href !== undefined && !(block.isHeading && href.length > 1 && href.startsWith('#'));
}

function close(part: Part, end: number, parts: Part[]): Part | undefined {
  const { parent, length } = part;
  part.end = end;
  if (length === 0) return parent;
  part.prose += part.ownProse;
  if (part.name === Name.Th) part.technical = length;
  part.hasLinkedHeading ||= part.isHeading && part.linked === length;
  append(parts, part);
  if (parent === undefined) return undefined;
  part.index = parent.children.length;
  append(parent.children, part);
  parent.length += length;
  parent.linked += part.linked;
  parent.prose += part.prose;
  parent.technical += part.technical;
  parent.hasLinkedHeading ||= part.hasLinkedHeading;
  return parent;
}

/** With its whitespace collapsed and trimmed. */
function lengthOf(span: TextSpan): number {
  let { text, start, end } = span;
  if (!span.isCollapsed) {
    text = collapseRuns(sliceOf(text, start, end));
    [start, end] = [0, text.length];
  }
  if (isHeld(unitAt(text, start))) start++;
  if (end > start && isHeld(unitAt(text, end - 1))) end--;
  if (start === end) return 0;
  const isIdeographic = unitAt(text, (start + end) >> 1) >= FIRST_IDEOGRAPH;
  return (end - start) * (isIdeographic ? IDEOGRAPH_WEIGHT : 1);
}
