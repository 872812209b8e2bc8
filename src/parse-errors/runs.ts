const SPACES = /[\t\n\f\r ]*/y;

/** Where the run that starts at `from` ends. The pattern is sticky, and may match nothing. */
export function skip(run: RegExp, source: string, from: number): number {
  run.lastIndex = from;
  return run.test(source) ? run.lastIndex : from;
}

export function skipSpaces(source: string, from: number): number {
  return skip(SPACES, source, from);
}
