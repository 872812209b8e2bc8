// Built-in methods, called in the ways that stay quick in V8.

// Strings have a dozen hidden classes. Where more than four meet, as they do in any hot place here,
// `text.slice` is looked up anew at each call, which costs as much as the slicing.
const { slice, charCodeAt } = String.prototype;

export function sliceOf(text: string, start: number, end: number): string {
  return slice.call(text, start, end);
}

export function unitAt(text: string, index: number): number {
  return charCodeAt.call(text, index);
}

/** `push` becomes a call for good once it has met an empty array, which V8 takes to hold numbers. */
export function append<Item>(items: Item[], item: Item): void {
  items[items.length] = item;
}

/** Quicker than `subarray`, which makes a `Buffer` of a `Buffer`. */
export function viewOf(bytes: Uint8Array, start: number, length: number): Uint8Array {
  return new Uint8Array(bytes.buffer, bytes.byteOffset + start, length);
}
