// The memory that grows with a document's nesting. Blocks of a few sizes are used again, so it never
// grows with the document's length, and all of it is given up at once by the next `reset`.

import { state } from '../core/state';
import { Refusal } from '../layout';
import { refuse } from './host';
import { tree } from './tree-state';

const PAGE_BITS = 16;
/** Addresses stay positive as 32-bit integers, which is how the wrapper reads them. */
const MAX_PAGES = (1 << (31 - PAGE_BITS)) - 1;

/** The size must be a multiple of 16. */
export function allocate(size: usize): usize {
  if (size > tree.heapLimit - state.heapTop) growMemory(size);
  const block = state.heapTop;
  state.heapTop = block + size;
  return block;
}

function growMemory(size: usize): void {
  const pages = memory.size();
  const added = max(<i32>(size >> PAGE_BITS) + 1, pages >> 1);
  if (pages + added > MAX_PAGES || memory.grow(added) < 0) refuse(Refusal.OpenElements);
  state.heapTop = pages << PAGE_BITS;
  tree.heapLimit = (pages + added) << PAGE_BITS;
}

/** `list` is the address of a list of free blocks of this size, linked by their first word. */
// @inline
export function takeBlock(list: usize, size: usize): usize {
  const block = load<usize>(list);
  if (block === 0) return allocate(size);
  store<usize>(list, load<usize>(block));
  return block;
}

// @inline
export function giveBack(list: usize, block: usize): void {
  store<usize>(block, load<usize>(list));
  store<usize>(list, block);
}
