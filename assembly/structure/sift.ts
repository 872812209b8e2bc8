// A pass over a batch of events for a job with selectors. It marks the stops: the start tags that meet
// a clue, and whatever is not a plain tag or text. A reader can pass over all else, and can make a stop
// of the end of any element.

import { fieldAt, kindOf, nameOf, recordAt, Token } from '../core/records';
import { state } from '../core/state';
import { Area, Clues, Size, TagFlag, Want } from '../layout';
import { clearCopies } from '../load/window';
import { wantsOf } from '../lookup/traits';
import { identifyField } from '../strings/annotate';
import { cluesIn } from '../strings/clues';
import { copyValues } from '../strings/excerpt';
import { Kind } from '../terms';
import { allocate } from './heap';
import { doubled, writeEdit } from './sink';
import { tree } from './tree-state';

/** An open element. */
@unmanaged
class Level {
  children: i32;
  /** Valid above `tree.lingering`, and for as long as its batch lasts. */
  start: Token;
}

const LEVEL_SIZE: usize = 8;
const FIRST_LEVELS: usize = 64;
const ALL_CLUES = -1;

function levelAt(offset: usize): Level {
  return changetype<Level>(tree.levelsStart + offset);
}

export function sift(): void {
  clearCopies();
  if (tree.levelsStart === 0) {
    tree.levelsLimit = FIRST_LEVELS * LEVEL_SIZE;
    tree.levelsStart = allocate(tree.levelsLimit);
    levelAt(0).children = 0;
  }
  for (let address = state.batchStart, end = state.batchEnd; address < end; address += Size.Token) {
    const event = recordAt(address);
    const kind = kindOf(event.head);
    if (kind === Kind.Text) continue;
    if (kind === Kind.EndTag) siftEnd(event);
    else if (kind === Kind.None || kind === Kind.Doctype) event.head |= TagFlag.Stop;
    else if (kind < Kind.EndTag) siftStart(event);
  }
  letAllLinger();
}

// @inline
function siftStart(tag: Token): void {
  const head = tag.head;
  const parent = levelAt(tree.level);
  const index = parent.children;
  const opensNothing = head & (TagFlag.Ignored | TagFlag.Repeated);
  parent.children = index + i32(opensNothing === 0);
  let clues = state.isXhtml ? ALL_CLUES : load<i32>(nameOf(head) << 2, Area.ClueTable);
  const plain = load<i32>(Area.ClueTable + Clues.Plain);
  // A copy has its attributes elsewhere, and so may a tag that began before the window.
  if ((clues & ~plain) !== 0 && ((head & TagFlag.Copy) | (tag.start >>> 31)) === 0)
    clues &= plain | cluesInAttributes(tag, clues);
  if (
    (clues | opensNothing | (head & TagFlag.Implied) | (wantsOf(nameOf(head)) & Want.Stop)) !==
    0
  ) {
    tag.head = head | TagFlag.Stop | TagFlag.Candidate;
    copyValues(tag);
    writeEdit(clues, <i32>(tree.level / LEVEL_SIZE), index, 0, 0);
  }
  if (kindOf(head) !== Kind.StartTag) return;
  tree.level += LEVEL_SIZE;
  if (tree.level === tree.levelsLimit) {
    tree.levelsStart = doubled(tree.levelsStart, tree.level);
    tree.levelsLimit *= 2;
  }
  levelAt(tree.level).children = 0;
  levelAt(tree.level).start = tag;
}

// @inline
function siftEnd(end: Token): void {
  const head = end.head;
  if ((head & (TagFlag.Early | TagFlag.Ignored)) !== 0) {
    if ((head & TagFlag.Early) !== 0) letAllLinger();
    end.head = head | TagFlag.Stop;
    return;
  }
  const level = tree.level;
  tree.level = level - LEVEL_SIZE;
  if (level > tree.lingering) {
    const start = levelAt(level).start;
    if ((head & TagFlag.Implied) === 0) {
      if ((start.head & TagFlag.Copy) === 0)
        start.extent = <i32>(changetype<usize>(end) - changetype<usize>(start)) >> 2;
      else end.head = head | TagFlag.Stop;
      return;
    }
    letLinger(start);
    end.head = head | TagFlag.Stop;
  } else {
    tree.lingering = tree.level;
    end.head = head | TagFlag.Stop;
  }
}

function letAllLinger(): void {
  while (tree.lingering < tree.level) {
    tree.lingering += LEVEL_SIZE;
    letLinger(levelAt(tree.lingering).start);
  }
}

function letLinger(tag: Token): void {
  if ((tag.head & TagFlag.Stop) === 0) copyValues(tag);
  tag.head |= TagFlag.Stop | TagFlag.Lingers;
}

function cluesInAttributes(tag: Token, possible: i32): i32 {
  if (state.isXhtml) return ALL_CLUES;
  let met = 0;
  for (let offset = tag.from, to = tag.to; offset < to; offset += Size.Field) {
    const field = fieldAt(offset);
    met |= cluesIn(field, identifyField(field), possible);
  }
  return met;
}
