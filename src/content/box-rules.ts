// Which box an element has where it stands, and what it shows of its content.

import { TagFlag } from '../../assembly/layout.js';
import { Name } from '../../assembly/names.js';
import { Trait } from '../../assembly/traits.js';
import { TRAITS } from '../kernel/element-traits.js';
import { readFieldValue } from '../kernel/read.js';
import { fieldsEnd, firstField, hasFlag, headOfField, nameOf, Step } from '../kernel/records.js';
import type { FlatTree } from '../structure/flat-tree.js';
import { Box, HTML_BOXES, nameSet, PREFORMATTED, SVG_BOXES } from './boxes.js';
import { isDisplayNone } from './inline-style.js';

/** What an element shows of its children. */
export const enum Mode {
  Flow,
  Preformatted,
  /** All the text inside, whatever the elements around it. */
  Option,
  SvgText,
  Identifier,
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
  select table`,
);
const FLOATS = /^(?:left|right)$/i;

export class BoxRules {
  /** For the content of the element that `boxOf` was last asked about. */
  inner: Mode = Mode.Flow;
  private readonly tree: FlatTree;
  private readonly scripting: boolean;
  /** By where it starts, whether a formatting element is hidden. It may have millions of copies. */
  private hiddenOriginals: Map<number, boolean> | undefined = undefined;
  private isQuirky: boolean | undefined = undefined;

  constructor(tree: FlatTree, scripting: boolean) {
    this.tree = tree;
    this.scripting = scripting;
  }

  boxOf(element: number, head: number, mode: Mode): Box {
    const box = this.defaultBox(element, head, mode);
    // Chromium lists a select's options without a look at their styles.
    if (box === Box.Hidden || mode === Mode.Select || mode === Mode.Option) return box;
    return this.isHidden(element, head) ? Box.Hidden : box;
  }

  /** As if no attribute hid it. */
  defaultBox(element: number, head: number, mode: Mode): Box {
    const name = nameOf(head);
    this.inner = mode;
    if (mode > Mode.Preformatted || hasFlag(head, TagFlag.Foreign))
      return this.unusualBox(element, head, mode);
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
        return tree.unlistedAttribute(element, 'controls') === undefined
          ? Box.Hidden
          : Box.Replaced;
      case Name.Canvas:
        return this.scripting ? Box.Replaced : Box.Contents;
      case Name.Noscript:
        return this.scripting ? Box.Hidden : Box.Contents;
      case Name.Dialog:
        return tree.attribute(element, Name.Open) === undefined ? Box.Hidden : Box.Block;
      case Name.Form:
        return TRAITS[tree.name(tree.parent(element))] & Trait.Fosters ? Box.Hidden : Box.Block;
      case Name.Table:
        if (this.inner === Mode.Preformatted) {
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

  private unusualBox(element: number, head: number, mode: Mode): Box {
    const name = nameOf(head);
    if (mode === Mode.Nothing) return Box.Hidden;
    if (mode === Mode.Option || mode === Mode.Select) return this.boxInSelect(head, mode);
    if (hasFlag(head, TagFlag.Svg)) return this.svgBox(element, name, mode);
    if (hasFlag(head, TagFlag.MathMl)) return this.mathBox(element, name, mode);
    if (mode !== Mode.Identifier) return Box.Hidden;
    const box = this.defaultBox(element, head, Mode.Flow);
    return this.inner === Mode.Flow ? this.showing(mode, box) : box;
  }

  private boxInSelect(head: number, mode: Mode): Box {
    const name = nameOf(head);
    if (name === Name.Script || name === Name.Template) return Box.Hidden;
    if (mode === Mode.Option) return Box.Contents;
    if (name === Name.Selectedcontent || name === Name.Datalist) return Box.Hidden;
    if (hasFlag(head, TagFlag.Foreign)) return Box.Contents;
    if (name === Name.Option) return this.showing(Mode.Option, Box.Piece);
    return name === Name.Optgroup ? Box.Piece : Box.Contents;
  }

  private svgBox(element: number, name: Name, mode: Mode): Box {
    const box = this.displayedSvgBox(element, name, mode);
    if (box === Box.Hidden) return box;
    return this.tree.unlistedAttribute(element, 'display') === 'none' ? Box.Hidden : box;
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
      const isBlock = tree.unlistedAttribute(element, 'display')?.toLowerCase() === 'block';
      return this.showing(Mode.Math, isBlock ? Box.Block : Box.InlineBlock);
    }
    if (name === Name.Mi) {
      const isUpright = tree.unlistedAttribute(element, 'mathvariant')?.toLowerCase() === 'normal';
      return this.showing(isUpright ? Mode.Flow : Mode.Identifier, Box.Piece);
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

  private isHidden(element: number, head: number): boolean {
    if (!hasFlag(head, TagFlag.Copy | TagFlag.Repeated)) return this.hasHidingField(element, head);
    const { tree } = this;
    if (hasFlag(head, TagFlag.Repeated)) {
      const style = tree.attribute(element, Name.Style) ?? '';
      return tree.attribute(element, Name.Hidden) !== undefined || isDisplayNone(style);
    }
    this.hiddenOriginals ??= new Map();
    const start = tree.nodes.start(element);
    const isHidden = this.hiddenOriginals.get(start) ?? this.hasHidingField(element, head);
    this.hiddenOriginals.set(start, isHidden);
    return isHidden;
  }

  private hasHidingField(element: number, head: number): boolean {
    const { nodes } = this.tree;
    const batch = nodes.batchOf(element);
    const at = nodes.placeOf(element);
    const end = fieldsEnd(batch, at);
    let hasStyle = false;
    for (let field = firstField(batch, at); field < end; field += Step.Field) {
      const fieldHead = headOfField(batch, field);
      const name = nameOf(fieldHead);
      if (name === Name.Style && !hasStyle) {
        hasStyle = true;
        if (isDisplayNone(readFieldValue(batch, field, fieldHead))) return true;
      } else if (name === Name.Hidden || (name === Name.Popover && nameOf(head) !== Name.Dialog)) {
        if (!hasFlag(head, TagFlag.Foreign)) return true;
      }
    }
    return false;
  }
}
