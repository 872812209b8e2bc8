// What the tree rules remember. It is saved and restored with the scanner's state.

import { Token } from '../core/records';
import { Area, Size } from '../layout';
import { Trait } from '../traits';
import { FormattingEntry, OpenElement } from './entries';

export const enum Mode {
  InBody,
  InCell,
  InCaption,
  Initial,
  BeforeHtml,
  BeforeHead,
  InHead,
  InHeadNoscript,
  AfterHead,
  Text,
  InTable,
  InColumnGroup,
  InTableBody,
  InRow,
  InTemplate,
  AfterBody,
  AfterAfterBody,
  InFrameset,
  AfterFrameset,
  AfterAfterFrameset,
  Xhtml,
}

/** What an insertion mode makes of a token. */
export const enum Verdict {
  Done,
  /** The mode has changed, and the new one takes the token. */
  Reprocess,
  /** The rules of "in body" take it. */
  UseBody,
}

@unmanaged
class TreeState {
  current: OpenElement;
  depth: i32;
  /** The token in hand, and where the part of it that is still to be processed starts. */
  token: Token;
  at: i32;
  /** Bytes of the token area that the rules have seen. */
  seenBytes: i32;
  /** The traits of the tokens that the mode does not leave to "in body". */
  detours: i32;
  /** The traits of the start tags and texts that are not plain here, and those of the end tags. */
  due: i32;
  dueAtEnd: i32;
  /** The `Want` bits that get a node reported here. */
  wanted: i32;
  /** `Trait.BarsFrameset` once the Standard's frameset-ok flag is "not ok". */
  seenTraits: i32;
  /** Node numbers, or zero. */
  head: i32;
  form: i32;
  /** In XHTML: the lowest depth of a start tag since the wrapper last heard of one. */
  lowestDepth: i32;
  /** For sure-events.ts: the elements up to this depth may be closed already, and `breaks` at the last word. */
  maybeClosedDepth: i32;
  breaksAtWord: i32;

  lastFormatting: FormattingEntry;
  formattingCount: i32;
  /** Entries whose `tag` is set. */
  unsignedCount: i32;
  /** One more than the markers in the list. */
  markers: i32;

  /** Where the next report goes, and where the areas of reports and of edits end. */
  reportsStart: usize;
  reportsEnd: usize;
  reportsLimit: usize;
  editsLimit: usize;
  nodeCount: i32;
  firstNodeOfBatch: i32;
  breaks: i32;
  /** The offset in the document of position zero. */
  origin: i32;

  heapLimit: usize;
  freeEntries: usize;
  freeCells: usize;
  buckets: usize;
  cellCount: i32;
  maxItems: i32;
  elementCount: i32;

  /** For sift.ts: the area of the open elements and its size, and in it the offsets of the current
   * one and of the last that began in an earlier batch or holds an early end. */
  levelsStart: usize;
  levelsLimit: usize;
  level: usize;
  lingering: usize;

  /** The name of a fragment's context, if that is a known HTML element. */
  context: u16;
  bucketBits: u8;
  mode: u8;
  originalMode: u8;
  /** Whether the context is an element at all. */
  isFragment: bool;
  isQuirks: bool;
  isFostering: bool;
  /** A line feed that starts the next token is dropped. */
  skipsLineFeed: bool;
}

export const tree = changetype<TreeState>(Area.TreeState);

export const FREE_ENTRIES = <usize>Area.TreeState + offsetof<TreeState>('freeEntries');
export const FREE_CELLS = <usize>Area.TreeState + offsetof<TreeState>('freeCells');

export function checkTreeStateSize(): void {
  if (offsetof<TreeState>() > <usize>Size.TreeState) ERROR('The state has outgrown Size.TreeState');
}

export function switchTo(mode: Mode): void {
  tree.mode = <u8>mode;
  if (mode > Mode.InCaption || tree.skipsLineFeed) tree.detours = Trait.Html;
  else tree.detours = mode === Mode.InBody ? Trait.None : Trait.TablePart | Trait.Fosters;
}

export function reprocessIn(mode: Mode): Verdict {
  switchTo(mode);
  return Verdict.Reprocess;
}

export function skipNextLineFeed(): void {
  tree.skipsLineFeed = true;
  tree.detours = Trait.Html;
}

export function isFramesetOk(): bool {
  return (tree.seenTraits & Trait.BarsFrameset) === 0;
}

export function barFrameset(): void {
  tree.seenTraits |= Trait.BarsFrameset;
}
