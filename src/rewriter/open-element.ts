import type { Edits } from './content.js';
import { isOutermost } from './element-kinds.js';
import type { StartTag } from './start-tag.js';

/** A formatting element that has been closed without its end tag, so that a browser will copy it. */
export interface Listed {
  readonly tag: StartTag;
  /** The tag of which a browser that reads the output makes its copies. */
  written: StartTag;
  /** A browser that reads the output makes no copies, so the next one has to be written. */
  isLost: boolean;
  isWaiting: boolean;
  /** Where it was closed, and inside how many cells and their like. */
  position: number;
  depth: number;
}

/** An element of which something must be known at its end. */
export class OpenElement {
  readonly tag: StartTag;
  readonly number: number;
  /** For a formatting element: see `slotAt`. */
  readonly slot: number;
  edits: Edits | undefined = undefined;
  listed: Listed | undefined = undefined;
  /** It is the outermost match of a rule for text or comments. */
  holdsRules = false;
  /** It has edits, or began inside an element that has. */
  isInEdit = false;
  /** It counts toward `OpenElements.unfinishedCount`. */
  isUnfinished = false;
  /** It began in content that is left out. */
  wasDropped = false;
  /** Its edits have been made. Its last event may come later. */
  isEnded = false;
  /** The output has its end tag before the source has. */
  isClosed = false;
  /** Its end tag has been taken out, and is written where its content ends. */
  owesEndTag = false;
  /** It is a form that an edit must end, and its end tag came in a cell or the like. */
  isBeyondReach = false;
  /** An edit at the end of an element around it needs its end tag. */
  mustEnd = false;
  /** `OpenElements.outlastingCount` before it. */
  outlastingBelow = 0;
  /** It loses its end tag or has content after it, so it cannot keep an ended form open. */
  isOutlasting = false;
  /** Its tags are gone or changed, and may have made a browser ignore others inside it. */
  baresTags = false;
  /** For `NoahsArk`. Elements that are alike have the same `likeness`. */
  markerDepth = 0;
  likeness: string | undefined = undefined;
  isUnlisted = false;

  constructor(tag: StartTag, number: number, slot: number) {
    this.tag = tag;
    this.number = number;
    this.slot = slot;
  }

  /** The output lacks its start tag, or has another. */
  get isAltered(): boolean {
    return this.wasDropped || this.tag.isChanged || this.edits?.dropsStart === true;
  }

  get endsAllInside(): boolean {
    const { edits, tag } = this;
    if (this.mustEnd) return true;
    if (edits === undefined || isOutermost(tag.head)) return false;
    return edits.dropsEnd || edits.appended.length > 0 || tag.newName !== undefined;
  }

  get hasEditsAtEnd(): boolean {
    const { edits } = this;
    if (edits === undefined) return false;
    const changesTag = edits.dropsEnd || this.tag.newName !== undefined;
    return changesTag || edits.dropsContent || edits.appended.length + edits.after.length > 0;
  }
}
