import { Name } from '../../assembly/names.js';
import { Trait } from '../../assembly/traits.js';
import type { Edits } from './content.js';
import type { Rule } from './program.js';
import type { StartTag } from './start-tag.js';

/** Where the output has an element's end tag. */
export const enum EndTag {
  /** Where the source has it, or nowhere if that implies it. */
  InPlace,
  /** It has been taken out, and is written where the content ends. */
  PutOff,
  /** It has been written before the source came to it. */
  Written,
}

/** What holds for an element or for one around it. */
export const enum Within {
  Nothing = 0,
  Edited = 1 << 0,
  /** Its content is left out. */
  Dropping = 1 << 1,
  /** It is unwrapped or renamed. */
  Altered = 1 << 2,
  /** It is altered, and made a browser ignore tags: `<span><h1></span>` is closed without the `h1`. */
  AlteredShield = 1 << 3,
  /** An edit at its end needs the end tags of all inside. */
  EndingAll = 1 << 4,
  /** An `svg` or a `math`. */
  Foreign = 1 << 5,
  Template = 1 << 6,
}

/** A formatting element that has been closed without its end tag, so that a browser will copy it. */
export interface Unclosed {
  readonly tag: StartTag;
  /** A handler has taken its tags away, and so those of its copies. */
  readonly isRemoved: boolean;
  /** A browser that reads the output makes no copy, so the next one has to be written. */
  isLost: boolean;
  isWaiting: boolean;
  /** Where it was closed, and inside how many cells and their like. */
  position: number;
  depth: number;
}

/** An element of which something must be known at its end. */
export class OpenElement {
  tag: StartTag;
  readonly number: number;
  /** For a formatting element: see `FullCursor.slot`. */
  readonly slot: number;
  /** It began in content that is left out. */
  readonly wasDropped: boolean;
  within = Within.Nothing;
  edits: Edits | undefined = undefined;
  /** What it is a copy of, or what it has become. */
  unclosed: Unclosed | undefined = undefined;
  /** The rules for text or comments of which it is the outermost match. */
  rules: readonly Rule[] | undefined = undefined;
  endTag = EndTag.InPlace;
  /** Its edits have been made. Its last event may come later. */
  isEnded = false;

  constructor(tag: StartTag, number: number, slot: number, wasDropped: boolean) {
    this.tag = tag;
    this.number = number;
    this.slot = slot;
    this.wasDropped = wasDropped;
  }

  get isAltered(): boolean {
    return this.tag.newName !== undefined || this.edits?.dropsStart === true;
  }

  /** It loses its end tag or has content after it, so nothing may stay open beyond it. */
  get isFollowedByEdit(): boolean {
    return this.edits !== undefined && (this.edits.dropsEnd || this.edits.after.length > 0);
  }

  get hasEditsAtEnd(): boolean {
    const { edits } = this;
    if (edits === undefined) return false;
    const editsContent = edits.dropsContent || edits.appended.length > 0;
    return editsContent || this.isFollowedByEdit || this.tag.newName !== undefined;
  }

  /** What it adds to `within` itself. */
  get effects(): Within {
    const { edits, tag } = this;
    const own = tag.isForeign ? Within.Foreign : tag.is(Name.Template) ? Within.Template : 0;
    if (edits === undefined) return own;
    let effects = own | Within.Edited | (edits.dropsContent ? Within.Dropping : 0);
    if (this.isAltered) effects |= Within.Altered;
    if (tag.isOutermost) return effects;
    if (this.isAltered && (tag.isForeign || tag.traits & Trait.Special))
      effects |= Within.AlteredShield;
    const endsAll = edits.dropsEnd || edits.appended.length > 0 || tag.newName !== undefined;
    return effects | (endsAll ? Within.EndingAll : 0);
  }
}
