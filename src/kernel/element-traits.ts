// The one table of what an element is. assembly/traits.ts says what each bit means.

import { Limit } from '../../assembly/layout.js';
import { Name } from '../../assembly/names.js';
import { TextMode } from '../../assembly/terms.js';
import { Trait } from '../../assembly/traits.js';
import { NAMES, nameFromText } from './names.js';

const HEADINGS = 'h1 h2 h3 h4 h5 h6';
const TABLE_PARTS = 'caption col colgroup tbody td tfoot th thead tr';
const RUBY_PARTS = 'rb rp rt rtc';
const MARKERS = 'applet marquee object';
const CONTAINERS = `article aside blockquote center dd details dir dl dt fieldset figcaption figure
  footer header hgroup listing main menu nav ol pre search section summary ul`;

/** Bits for the start tag of an element that stands in a line of text. Any other name has them. */
const INLINE = Trait.Reopens;
const BLOCK = Trait.ClosesParagraph | Trait.BreaksText;

function textMode(mode: TextMode): number {
  return (mode << Trait.TextModeShift) | Trait.OwnStartRule | Trait.Barrier;
}

const GROUPS: readonly (readonly [traits: number, names: string])[] = [
  [Trait.ScopeBarrier, `${MARKERS} caption html select table td template th`],
  [BLOCK | Trait.ClosesInScope | Trait.Barrier, CONTAINERS],
  [BLOCK | Trait.ClosesInScope | Trait.Special, 'address div'],
  [BLOCK | Trait.ClosesInScope, 'dialog'],
  [BLOCK | Trait.Special, 'p'],
  [BLOCK | Trait.Barrier | Trait.OwnStartRule, `${HEADINGS} form hr li plaintext xmp`],
  [Trait.BreaksText, 'br caption legend optgroup option table td th tr'],
  [Trait.Heading, HEADINGS],
  [
    Trait.Barrier | Trait.Metadata | Trait.OwnStartRule,
    'base basefont bgsound link meta noframes script style template title',
  ],
  [Trait.Barrier | Trait.TablePart | Trait.OwnStartRule, TABLE_PARTS],
  [Trait.Fosters, 'table tbody tfoot thead tr'],
  [Trait.Barrier | Trait.OwnStartRule, 'body button frameset head'],
  [
    Trait.Barrier | Trait.Void,
    `area base basefont bgsound br col embed frame hr img input keygen link meta param source track
    wbr`,
  ],
  [Trait.ImpliedEnd, `${RUBY_PARTS} dd dt li optgroup option p`],
  [Trait.Formatting | Trait.OwnEndRule, 'a b big code em font i nobr s small strike strong tt u'],
  [
    Trait.BarsFrameset,
    `${MARKERS} area br button dd dt embed hr iframe img keygen li listing pre select table textarea
    wbr xmp`,
  ],
  [
    Trait.OwnStartRule,
    `${MARKERS} ${RUBY_PARTS} dd dt frame html image input listing math nobr optgroup option pre
    select selectedcontent svg table`,
  ],
  [Trait.OwnEndRule, `${MARKERS} body form html template`],
  [Trait.ClosesInScope, `${MARKERS} button select`],
  [textMode(TextMode.Rcdata), 'textarea title'],
  [textMode(TextMode.RawText), 'iframe noembed noframes noscript style xmp'],
  [textMode(TextMode.Script), 'script'],
  [textMode(TextMode.Plaintext), 'plaintext'],
  [
    Trait.BreaksOut,
    `${HEADINGS} b big blockquote body br center code dd div dl dt em embed head hr i img li listing
    menu meta nobr ol p pre ruby s small span strike strong sub sup table tt u ul var`,
  ],
  [Trait.PointInSvg, 'desc foreignobject title'],
  [Trait.PointInMath, 'mi mn mo ms mtext'],
  [
    Trait.HostsShadow,
    `${HEADINGS} article aside blockquote body div footer header main nav p section span`,
  ],
  [Trait.NeedsTidying, 'option'],
];

/** Besides blocks, these leave the active formatting elements as they are. */
const NOT_INLINE = `${RUBY_PARTS} iframe noembed param source table textarea track`;

/** The names of a list that whitespace separates. */
export function namesOf(list: string): Name[] {
  return list.split(/\s+/).map(nameFromText);
}

function createTraits(): Int32Array {
  const table = new Int32Array(Limit.Names).fill(Trait.Html | INLINE);
  for (const [traits, list] of GROUPS) {
    for (const name of namesOf(list)) {
      table[name] |= traits;
      if ((traits & Trait.ClosesParagraph) !== 0 && name !== Name.Xmp) table[name] &= ~INLINE;
    }
  }
  for (const name of namesOf(NOT_INLINE)) table[name] &= ~INLINE;
  for (const [name, text] of NAMES.entries()) {
    if (text.includes('-') && name !== Name.AnnotationXml) table[name] |= Trait.HostsShadow;
  }
  table[Name.Unknown] |= Trait.NeedsTidying;
  return table;
}

/** The traits of the HTML element of each known name. */
export const TRAITS: Int32Array = createTraits();

/** How the tokenizer reads the content of an HTML element. */
export function textModeOf(name: Name, scripting: boolean): TextMode {
  if (name === Name.Noscript && !scripting) return TextMode.Data;
  return (TRAITS[name] >> Trait.TextModeShift) & Trait.TextModeMask;
}
