/** A binary search among so many places, of which all that pass `isBefore` come first. */
export function countBefore(count: number, isBefore: (index: number) => boolean): number {
  let low = 0;
  for (let high = count; low < high;) {
    const middle = (low + high) >>> 1;
    if (isBefore(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}
