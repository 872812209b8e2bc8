// A hash table from fingerprints to cells. A cell holds one pointer at its own address: the topmost
// element of an unknown name, or the latest of some formatting entries that are alike.

import { allocate, giveBack, takeBlock } from './heap';
import { FREE_CELLS, tree } from './tree-state';

@unmanaged
class Cell {
  value: usize;
  next: usize;
  fingerprint: u64;
}

const CELL_SIZE = 16;
const FIRST_BUCKET_BITS = 4;

function cellAt(address: usize): Cell {
  return changetype<Cell>(address);
}

/** The address of the link that leads to the cell, or of the empty link at the end of its bucket. */
function findLink(fingerprint: u64): usize {
  let link = tree.buckets + ((<usize>(fingerprint >> (64 - <u64>tree.bucketBits))) << 2);
  for (let cell = load<usize>(link); cell !== 0; cell = load<usize>(link)) {
    if (cellAt(cell).fingerprint === fingerprint) break;
    link = cell + offsetof<Cell>('next');
  }
  return link;
}

/** Zero if there is none. */
export function findCell(fingerprint: u64): usize {
  return tree.cellCount === 0 ? 0 : load<usize>(findLink(fingerprint));
}

export function requireCell(fingerprint: u64): usize {
  const found = findCell(fingerprint);
  if (found !== 0) return found;
  if (tree.buckets === 0 || tree.cellCount >> tree.bucketBits !== 0) addBuckets();
  tree.cellCount++;
  const address = takeBlock(FREE_CELLS, CELL_SIZE);
  cellAt(address).value = 0;
  cellAt(address).fingerprint = fingerprint;
  file(address);
  return address;
}

export function dropCellIfEmpty(address: usize): void {
  const cell = cellAt(address);
  if (cell.value !== 0) return;
  store<usize>(findLink(cell.fingerprint), cell.next);
  giveBack(FREE_CELLS, address);
  tree.cellCount--;
}

function file(address: usize): void {
  cellAt(address).next = 0;
  store<usize>(findLink(cellAt(address).fingerprint), address);
}

function addBuckets(): void {
  const oldStart = tree.buckets;
  const oldEnd = oldStart === 0 ? oldStart : oldStart + ((<usize>4) << tree.bucketBits);
  tree.bucketBits = <u8>max<i32>(tree.bucketBits + 1, FIRST_BUCKET_BITS);
  const size = (<usize>4) << tree.bucketBits;
  tree.buckets = allocate(size);
  memory.fill(tree.buckets, 0, size);
  for (let bucket = oldStart; bucket < oldEnd; bucket += 4) {
    for (let address = load<usize>(bucket), next: usize = 0; address !== 0; address = next) {
      next = cellAt(address).next;
      file(address);
    }
  }
}
