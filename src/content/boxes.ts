// What the default style sheet makes of each element, as far as text and Markdown can tell.

import { Trait } from '../../assembly/traits.js';
import { namesOf, TRAITS } from '../kernel/element-traits.js';
import { createNameTable } from '../kernel/names.js';

export const enum Box {
  /** Only its content counts. */
  Contents,
  Hidden,
  /** Like `Contents`, but listed, since it may be a link, emphasis or the like. */
  Phrase,
  Block,
  Paragraph,
  /** A block that is part of a line to a reader: an option, or a piece of a formula. */
  Piece,
  /** It stands in a line, and has lines of its own inside. */
  InlineBlock,
  /** Its quotation marks take room in the line, but are not text. */
  Quotation,
  Table,
  Row,
  Cell,

  // From here on a box has no content, and so no end.
  /** An image, a control or the like. It takes room, so the spaces around it stay apart. */
  Replaced,
  Float,
  Break,
  /** A script that holds a formula. It takes no room. */
  Formula,
  /** Whitespace alone, without and with a line feed. */
  Space,
  LineFeed,
  Text,
  PreservedText,
  /** Its line feeds are kept, and other whitespace collapses. */
  Lines,

  /** Added to a box, it stands for the box's end. */
  End = 32,
}

type Groups = readonly (readonly [Box, names: string])[];

function withGroups(table: Uint8Array, groups: Groups): Uint8Array {
  for (const [box, list] of groups) for (const name of namesOf(list)) table[name] = box;
  return table;
}

export const EMPHASIS = 'em i';
export const STRONG = 'b strong';
export const STRUCK = 'del s strike';
export const CODE = 'code kbd samp tt';
export const PREFORMATTED = 'listing plaintext pre xmp';

export const HTML_BOXES: Uint8Array = withGroups(
  Uint8Array.from(TRAITS, (traits) => (traits & Trait.BreaksText ? Box.Block : Box.Contents)),
  [
    [
      Box.Hidden,
      `area base basefont col colgroup datalist frameset head link meta noembed noframes param rp
      script style template title`,
    ],
    [Box.Phrase, `a label rt sub sup ${EMPHASIS} ${STRONG} ${STRUCK} ${CODE}`],
    [Box.Paragraph, 'p'],
    [Box.InlineBlock, 'button'],
    [Box.Quotation, 'q'],
    [Box.Table, 'table'],
    [Box.Row, 'tr'],
    [Box.Cell, 'td th'],
    [Box.Replaced, 'audio embed iframe img input meter progress textarea video'],
    [Box.Break, 'br'],
  ],
);

/** Outside a `text` element. `marker` and `switch` are containers too, but have no number. */
export const SVG_BOXES: Uint8Array = withGroups(createNameTable(Box.Hidden), [
  [Box.Contents, 'clippath defs g mask pattern svg symbol'],
  [Box.Phrase, 'a'],
  [Box.Block, 'foreignobject text'],
]);

/** A table by name, with 1 for those in the list. */
export function nameSet(list: string): Uint8Array {
  return withGroups(createNameTable(), [[1, list]]);
}
