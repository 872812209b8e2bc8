// Sees to it that no edit changes how the bytes that stay are read. Whether `<style>` starts raw text
// depends on what is open around it, so taking a tag away could turn text into markup that no handler
// has seen. Where that may happen, a tag is kept, written or left out, or else the edit is refused.

import { Name } from '../../assembly/names.js';
import { Namespace, TextMode } from '../../assembly/terms.js';
import { Trait } from '../../assembly/traits.js';
import { TRAITS, textModeOf } from '../kernel/element-traits.js';
import { nameFromText } from '../kernel/names.js';
import { decodeName } from '../text/names.js';
import type { Edits } from './content.js';
import type { ImpliedTags } from './implied-tags.js';
import { EndTag, type OpenElement, Within } from './open-element.js';
import type { OpenElements } from './open-elements.js';
import type { Output } from './output.js';
import type { StartTag } from './start-tag.js';
import { cannotSpell } from './syntax.js';

const CHANGES_FOREIGN_CONTENT = Trait.BreaksOut | Trait.PointInSvg | Trait.PointInMath;
const NAMED_GATES = [Name.Svg, Name.Math, Name.AnnotationXml, Name.Mglyph, Name.Malignmark];
const IN_FOREIGN = 'in SVG or MathML, since the tags after it would be read otherwise';

/** The names up to `Col` start raw text or foreign content, or make a browser ignore those that do. */
function decidesReading(name: Name): boolean {
  return name !== Name.Unknown && name <= Name.Col;
}

/** Its content has another namespace than what is around it, or may have. */
function isGate({ name, isForeign, holdsHtml }: StartTag): boolean {
  return isForeign && (holdsHtml || NAMED_GATES.includes(name));
}

export class Readings {
  /** The input starts with a table part, and no `context` says that it is no page. */
  isGuessedFragment = false;
  /** From here on, what is raw text to us may be markup to another reader, or the reverse. */
  isAmbiguous = false;
  private readonly output: Output;
  private readonly implied: ImpliedTags;
  private readonly open: OpenElements;
  /** The open gates that are unwrapped. Each keeps a bare tag if anything stays that needs it. */
  private gates: OpenElement[] = [];
  /** The outermost open `svg` or `math`, and whether HTML has stayed in it without its gates. */
  private root: OpenElement | undefined = undefined;
  private hasBareHtml = false;
  /** An HTML element inside it that is altered, and had a say in what later tags close. */
  private alteredBarrier: OpenElement | undefined = undefined;
  private hasAlteredTable = false;
  /** An element whose new name makes text of its content. */
  private renamedToText: OpenElement | undefined = undefined;

  constructor(output: Output, implied: ImpliedTags, open: OpenElements) {
    this.output = output;
    this.implied = implied;
    this.open = open;
  }

  get isInForeign(): boolean {
    return this.root !== undefined;
  }

  /** Then each event matters here. */
  get isWatchful(): boolean {
    return (
      this.isAmbiguous ||
      (this.output.isDisturbed && (this.root !== undefined || this.isInEditedTemplate))
    );
  }

  /** For a tag that the source ignores: whether the output may heed it, and then read on otherwise. */
  mayHeed(name: Name, isStart: boolean): boolean {
    if (this.open.within & Within.AlteredShield) return true;
    return (
      this.output.isDisturbed && (this.root !== undefined || (isStart && decidesReading(name)))
    );
  }

  /** For what is implied or ignored. After `<td><svg></td>`, a page is still in the `svg`. */
  noteOddTag(name: Name): void {
    this.isAmbiguous ||=
      this.isGuessedFragment && (this.root !== undefined || name === Name.Frameset);
  }

  /** For a tag whose attributes or name a handler has changed. */
  checkChanges(tag: StartTag): void {
    if (tag.isXhtml) return;
    if (tag.newName !== undefined) this.checkName(tag);
    // `<input type=hidden>` lets a frameset follow, and `<font color>` ends foreign content.
    if (tag.is(Name.Input)) this.output.isDisturbed ||= /^hidden$|&/i.test(tag.get('type') ?? '');
    else if (tag.is(Name.Font)) this.implied.cutAfterForeign(tag.start);
    if (!tag.isForeign) return;
    const has = (name: string): boolean => tag.get(name) !== null;
    const isChanged =
      tag.name === Name.Font
        ? ['color', 'face', 'size'].some(has)
        : tag.name === Name.AnnotationXml &&
          tag.holdsHtml !== /html/i.test(tag.get('encoding') ?? '');
    if (isChanged) throw cannotSpell(IN_FOREIGN);
  }

  /** For each start tag that stays in the output, while an element around it is altered. */
  keepTag(name: Name, namespace: Namespace, position: number): void {
    this.keepMarkup();
    const isHtml = namespace === Namespace.Html;
    // A first `col` makes a template ignore all other tags.
    if (name === Name.Col && isHtml && this.isInEditedTemplate) throw cannotSpell('before a col');
    if (this.root === undefined) return;
    // In `<svg></body><style>`, an edit at the end of the body has closed it.
    if (this.root.endTag === EndTag.Written) throw cannotSpell(IN_FOREIGN);
    const closesOthers = (TRAITS[name] & (Trait.OwnStartRule | Trait.ClosesParagraph)) !== 0;
    const isAtRisk =
      (this.alteredBarrier !== undefined && (closesOthers || name === Name.A)) ||
      (this.hasAlteredTable && name === Name.Table) ||
      (this.isInAltered && (name === Name.Mglyph || name === Name.Malignmark));
    if (isHtml && isAtRisk) throw cannotSpell(IN_FOREIGN);
    const needsNoGate = isHtml || name === (namespace === Namespace.Svg ? Name.Svg : Name.Math);
    if (needsNoGate && this.gates[0] === this.root) this.hasBareHtml = true;
    else this.writeGates(position);
  }

  /** For each tag or comment that stays. */
  keepMarkup(): void {
    const { renamedToText } = this;
    if (renamedToText !== undefined)
      throw cannotSpell(`as ${renamedToText.tag.shownName} makes text of the markup in it`);
  }

  /** For an early end. What the adoption agency makes of the edited tags cannot be told. */
  noteMisnesting(): void {
    if (this.root !== undefined && this.output.isDisturbed && this.output.dropDepth === 0)
      throw cannotSpell(IN_FOREIGN);
  }

  /** Whether a CDATA section here, or what is none only for its parent, may be read otherwise. */
  changesSections(isInForeign: boolean): boolean {
    if (this.root === undefined || !this.output.isDisturbed) return false;
    return !isInForeign || this.isInAltered || this.root.endTag === EndTag.Written;
  }

  enter(element: OpenElement): void {
    const { tag, edits } = element;
    if (tag.isForeign && !tag.isXhtml) this.root ??= element;
    if (!element.isAltered || edits?.dropsContent || element.wasDropped || tag.isXhtml) return;
    if (tag.traits & (Trait.TablePart | Trait.Fosters)) this.hasAlteredTable = true;
    if (!edits?.dropsStart && this.startsText(tag)) this.renamedToText = element;
    if (this.root === undefined) return;
    if (isGate(tag)) this.gates.push(element);
    else if (!tag.isForeign && (tag.traits & Trait.ItemScope || tag.newName !== undefined))
      this.alteredBarrier ??= element;
  }

  /** Before the edits at its end are made. */
  checkEnd({ tag, edits }: OpenElement): void {
    if (edits === undefined || edits.dropsStart || tag.isXhtml) return;
    const isOther = edits.dropsEnd || decodeName(edits.endName ?? tag.shownName) !== tag.shownName;
    if (isOther && (this.root !== undefined || this.output.mode !== TextMode.Data))
      throw cannotSpell(`without the end tag of ${tag.shownName}`);
  }

  /** After them. In `<svg><head>`, the tag that ends the root may be read otherwise, or be gone. */
  leave(element: OpenElement, impliedAt: number | undefined): void {
    if (element === this.gates.at(-1)) this.gates.pop();
    if (element === this.alteredBarrier) this.alteredBarrier = undefined;
    if (element === this.renamedToText) this.renamedToText = undefined;
    if (element !== this.root) return;
    this.root = undefined;
    this.hasBareHtml = false;
    if (impliedAt !== undefined && this.output.isDisturbed) this.implied.cutAt(impliedAt);
  }

  private get isInAltered(): boolean {
    return (this.open.within & Within.Altered) !== 0;
  }

  private get isInEditedTemplate(): boolean {
    return this.output.isDisturbed && (this.open.within & Within.Template) !== 0;
  }

  /** Its new name does. A `noscript` has text for a browser that runs scripts. */
  private startsText(tag: StartTag): boolean {
    const name = nameFromText(tag.shownName);
    return !tag.isForeign && name !== tag.name && textModeOf(name, true) !== TextMode.Data;
  }

  private checkName(tag: StartTag): void {
    const name = nameFromText(tag.shownName);
    if (tag.shownName === tag.nameText) return;
    const isNamedGate = name === Name.Font || name === Name.AnnotationXml;
    const isSafe = tag.isForeign
      ? !isGate(tag) && !isNamedGate && (TRAITS[name] & CHANGES_FOREIGN_CONTENT) === 0
      : !decidesReading(name) ||
        (tag.canHaveContent && (name < Name.Plaintext || name === Name.Template));
    this.output.isDisturbed = true;
    if (!isSafe) throw cannotSpell(`as the tags after a ${tag.shownName} are read otherwise`);
  }

  private writeGates(position: number): void {
    if (this.gates.length === 0) return;
    if (this.hasBareHtml) throw cannotSpell(IN_FOREIGN);
    this.implied.cutAt(position);
    for (const { tag, edits } of this.gates) {
      const encoding =
        tag.name === Name.AnnotationXml && tag.holdsHtml ? ' encoding=text/html' : '';
      this.output.write(`<${tag.nameText}${encoding}>`);
      (edits as Edits).dropsEnd = false;
    }
    this.gates = [];
  }
}
