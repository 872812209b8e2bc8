// Which box an element has where it stands, and what it shows of its content.

import { Name } from '../../assembly/names.js';
import { Namespace } from '../../assembly/terms.js';
import { Trait } from '../../assembly/traits.js';
import { TRAITS } from '../kernel/element-traits.js';
import type { Clue } from '../kernel/jobs.js';
import { lookUpName } from '../kernel/names.js';
import type { FlatTree } from '../structure/flat-tree.js';
import { Box, HTML_BOXES, nameSet, PREFORMATTED, SVG_BOXES } from './boxes.js';
import { readStyle } from './inline-style.js';

/** What an element shows of its children. */
export const enum Mode {
  Flow,
  Lines,
  Preformatted,
  /** All the text inside, whatever the elements around it. */
  Option,
  SvgText,
  // From here on, text is not shown.
  Select,
  Svg,
  Math,
  /** Only the first element is shown. After it, the mode is `Nothing`. */
  FirstOfSvg,
  FirstOfMath,
  Nothing,
}

export const IS_PREFORMATTED: Uint8Array = nameSet(PREFORMATTED);
const HAS_OWN_RULE = nameSet(
  `${PREFORMATTED} audio canvas dialog embed form iframe img input marquee nobr noscript option
  script select table`,
);
const FLOATS = /^(?:left|right)$/i;
const CHANGES_BOX = /none|white-space/i;
const WHITE_SPACE_MODES: readonly (readonly [RegExp, Mode])[] = [
  [/^(?:pre-line|preserve-breaks)/, Mode.Lines],
  [/^(?:pre|break-spaces)/, Mode.Preformatted],
  [/^(?:no|collapse|initial)/, Mode.Flow],
];
/** The ID of a segment that React streams. */
export const SEGMENT_ID = /^(.*)S:([\da-f]+)$/;

/** An element that meets none of these is shown as its name says. */
export const BOX_CLUES: readonly Clue[] = [
  { attribute: Name.Style, text: 'none' },
  { attribute: Name.Style, text: 'white-space' },
  { attribute: Name.Type, text: 'math/' },
  { attribute: Name.Hidden },
  { attribute: Name.Popover },
];

export class BoxRules {
  /** For the content of the element that `boxOf` was last asked about. */
  inner: Mode = Mode.Flow;
  private readonly tree: FlatTree;
  private readonly scripting: boolean;
  private isQuirky: boolean | undefined = undefined;

  constructor(tree: FlatTree, scripting: boolean) {
    this.tree = tree;
    this.scripting = scripting;
  }

  boxOf(element: number, mode: Mode): Box {
    const box = this.defaultBox(element, mode);
    // Chromium lists a select's options without a look at their styles.
    if (
      this.tree.isPlain(element) ||
      box === Box.Hidden ||
      mode === Mode.Select ||
      mode === Mode.Option
    )
      return box;
    return this.applyAttributes(element) || this.isWithinReach(element) ? box : Box.Hidden;
  }

  /** For an element that is shown even if it is hidden. */
  shownBox(element: number, mode: Mode): Box {
    let box = this.defaultBox(element, mode);
    if (box === Box.Hidden || box === Box.Formula) {
      this.inner = mode > Mode.Preformatted ? Mode.Flow : mode;
      box = Box.Block;
    }
    this.applyAttributes(element);
    return box;
  }

  /** As if no attribute hid it. */
  private defaultBox(element: number, mode: Mode): Box {
    const name = this.tree.name(element);
    this.inner = mode;
    if (mode > Mode.Preformatted || this.tree.namespace(element) !== Namespace.Html)
      return this.unusualBox(element, mode);
    return HAS_OWN_RULE[name] === 0 ? HTML_BOXES[name] : this.ownBox(element, name);
  }

  private ownBox(element: number, name: Name): Box {
    const { tree } = this;
    switch (name) {
      case Name.Img:
      case Name.Iframe:
        return this.replacedBox(element);
      case Name.Input: {
        const type = tree.attribute(element, Name.Type)?.toLowerCase();
        if (type === 'hidden') return Box.Hidden;
        return type === 'image' ? this.replacedBox(element) : Box.Replaced;
      }
      case Name.Embed: {
        const source = tree.attribute(element, Name.Src) ?? tree.attribute(element, Name.Type);
        return source === undefined ? Box.Hidden : this.replacedBox(element);
      }
      case Name.Audio:
        return tree.findAttribute(element, lookUpName('controls')) === undefined
          ? Box.Hidden
          : Box.Replaced;
      case Name.Script:
        return !tree.isPlain(element) && /^math\/tex/.test(tree.attribute(element, Name.Type) ?? '')
          ? Box.Formula
          : Box.Hidden;
      case Name.Canvas:
        return this.scripting ? Box.Replaced : Box.Contents;
      case Name.Noscript:
        return this.scripting ? Box.Hidden : Box.Contents;
      case Name.Dialog:
        return tree.attribute(element, Name.Open) === undefined ? Box.Hidden : Box.Block;
      case Name.Form:
        return TRAITS[tree.name(tree.parent(element))] & Trait.Fosters ? Box.Hidden : Box.Block;
      case Name.Table:
        if (this.inner !== Mode.Flow) {
          this.isQuirky ??= tree.documentMode() === 'quirks';
          if (this.isQuirky) this.inner = Mode.Flow;
        }
        return Box.Table;
      case Name.Nobr:
        return this.showing(Mode.Flow, Box.Contents);
      case Name.Marquee:
        return this.showing(Mode.Flow, Box.InlineBlock);
      case Name.Option:
        return this.showing(Mode.Option, Box.Piece);
      case Name.Select:
        return this.showing(Mode.Select, Box.InlineBlock);
      default:
        return this.showing(Mode.Preformatted, Box.Block);
    }
  }

  private replacedBox(element: number): Box {
    const align = this.tree.attribute(element, Name.Align);
    return align !== undefined && FLOATS.test(align) ? Box.Float : Box.Replaced;
  }

  private unusualBox(element: number, mode: Mode): Box {
    const name = this.tree.name(element);
    if (mode === Mode.Nothing) return Box.Hidden;
    if (mode === Mode.Option || mode === Mode.Select) return this.boxInSelect(element, mode);
    if (this.tree.namespace(element) === Namespace.Svg) return this.svgBox(element, name, mode);
    if (this.tree.namespace(element) === Namespace.MathMl) return this.mathBox(element, name, mode);
    return Box.Hidden;
  }

  private boxInSelect(element: number, mode: Mode): Box {
    const name = this.tree.name(element);
    if (name === Name.Script || name === Name.Template) return Box.Hidden;
    if (mode === Mode.Option) return Box.Contents;
    if (name === Name.Selectedcontent || name === Name.Datalist) return Box.Hidden;
    if (this.tree.namespace(element) !== Namespace.Html) return Box.Contents;
    if (name === Name.Option) return this.showing(Mode.Option, Box.Piece);
    return name === Name.Optgroup ? Box.Piece : Box.Contents;
  }

  private svgBox(element: number, name: Name, mode: Mode): Box {
    const box = this.displayedSvgBox(element, name, mode);
    if (box === Box.Hidden) return box;
    return this.tree.findAttribute(element, lookUpName('display')) === 'none' ? Box.Hidden : box;
  }

  private displayedSvgBox(element: number, name: Name, mode: Mode): Box {
    if (mode === Mode.SvgText) {
      if (name === Name.A) return Box.Phrase;
      return name === Name.Tspan || name === Name.Textpath ? Box.Contents : Box.Hidden;
    }
    if (mode !== Mode.Svg && mode !== Mode.FirstOfSvg)
      return name === Name.Svg ? this.showing(Mode.Svg, Box.InlineBlock) : Box.Hidden;
    if (name === Name.Text) return this.showing(Mode.SvgText, Box.Block);
    if (name === Name.Foreignobject) return this.showing(Mode.Flow, Box.Block);
    if (name !== Name.Unknown) return this.showing(Mode.Svg, SVG_BOXES[name]);
    const localName = this.tree.localName(element);
    if (localName === 'switch') return this.showing(Mode.FirstOfSvg, Box.Contents);
    return this.showing(Mode.Svg, localName === 'marker' ? Box.Contents : Box.Hidden);
  }

  private mathBox(element: number, name: Name, mode: Mode): Box {
    const { tree } = this;
    if (name === Name.Math && mode < Mode.Select) {
      const isBlock = tree.findAttribute(element, lookUpName('display'))?.toLowerCase() === 'block';
      return this.showing(Mode.Math, isBlock ? Box.Block : Box.InlineBlock);
    }
    if (TRAITS[name] & Trait.PointInMath) return this.showing(Mode.Flow, Box.Piece);
    const localName = tree.localName(element);
    if (localName === 'mphantom') return Box.Hidden;
    const isChoice = name === Name.Semantics || localName === 'maction';
    return this.showing(isChoice ? Mode.FirstOfMath : Mode.Math, Box.Piece);
  }

  private showing(mode: Mode, box: Box): Box {
    this.inner = mode;
    return box;
  }

  /** Returns whether they let it be shown. */
  private applyAttributes(element: number): boolean {
    const { tree } = this;
    const style = readStyle(tree.attribute(element, Name.Style), CHANGES_BOX);
    const whiteSpace = style['white-space'];
    if (whiteSpace !== undefined && this.inner <= Mode.Preformatted)
      this.inner = WHITE_SPACE_MODES.find(([value]) => value.test(whiteSpace))?.[1] ?? this.inner;
    if (style.display === 'none') return false;
    if (tree.namespace(element) !== Namespace.Html) return true;
    const isPopover =
      tree.name(element) !== Name.Dialog && tree.attribute(element, Name.Popover) !== undefined;
    return !isPopover && tree.attribute(element, Name.Hidden) === undefined;
  }

  /** It is hidden, but a reader gets to it without leaving the page. */
  private isWithinReach(element: number): boolean {
    const { tree } = this;
    const hidden = tree.attribute(element, Name.Hidden);
    return (
      hidden?.toLowerCase() === 'until-found' ||
      tree.attribute(element, Name.Role) === 'tabpanel' ||
      (hidden !== undefined && SEGMENT_ID.test(tree.attribute(element, Name.Id) ?? ''))
    );
  }
}
