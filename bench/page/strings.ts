const SYNTAX = /[\\^$.*+?()[\]{}|]/g;
const LAST_SINGLE_UNIT = 0xffff;

/** Finds `query` as it is written, in any case. */
export function patternOf(query: string): RegExp {
  return new RegExp(query.replace(SYNTAX, '\\$&'), 'gi');
}

/** The first place from `offset` on where `text` can be cut without splitting a character. */
export function wholeCharacterAt(text: string, offset: number): number {
  const splitsPair = (text.codePointAt(offset - 1) ?? 0) > LAST_SINGLE_UNIT;
  return Math.min(splitsPair ? offset + 1 : offset, text.length);
}

export function formatNumber(value: number): string {
  return value.toLocaleString('en');
}

export function formatCount(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function formatSize(size: number): string {
  if (size < 1e3) return formatCount(size, 'byte');
  return size < 1e6 ? `${(size / 1e3).toFixed(1)} kB` : `${(size / 1e6).toFixed(1)} MB`;
}
