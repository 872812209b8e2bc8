// The patterns of --ignore. A pattern may match anywhere, `*` stands for anything, and `^` and `$` tie
// it to an end. A glob library would stop `*` at each slash, which is not what a URL's pattern means.

export function matcherOf(patterns: readonly string[]): (text: string) => boolean {
  const tests = patterns.map(compile);
  return (text) => tests.some((test) => test(text));
}

/** It searches forwards only, where a regular expression could take hours on a long URL. */
function compile(pattern: string): (text: string) => boolean {
  const tied = `*${pattern}*`.replace(/^\*\^|\$\*$/g, '');
  const [first, ...middle] = tied.split('*');
  const last = middle.pop();
  if (last === undefined) return (text) => text === first;
  return (text) => {
    let position = text.startsWith(first) ? first.length : -1;
    for (const part of middle) {
      const found = position < 0 ? -1 : text.indexOf(part, position);
      position = found < 0 ? -1 : found + part.length;
    }
    return position >= 0 && position <= text.length - last.length && text.endsWith(last);
  };
}
