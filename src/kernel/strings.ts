// V8 has a dozen hidden classes for strings. Where more than four meet, as they do in any hot place
// here, it looks `text.slice` up anew at each call, which costs as much as the slicing.

const { slice, charCodeAt } = String.prototype;

export function sliceOf(text: string, start: number, end: number): string {
  return slice.call(text, start, end);
}

export function unitAt(text: string, index: number): number {
  return charCodeAt.call(text, index);
}
