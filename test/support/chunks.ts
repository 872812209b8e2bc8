import { Tokenizer } from 'taglex';

/** Cuts a string or bytes into pieces whose lengths cycle through `sizes`. */
export function cut(input, sizes) {
  const chunks = [];
  for (let start = 0, turn = 0; start < input.length; turn++) {
    const end = start + sizes[turn % sizes.length];
    chunks.push(typeof input === 'string' ? input.slice(start, end) : input.subarray(start, end));
    start = end;
  }
  return chunks;
}

export async function* streamOf(chunks) {
  yield* chunks;
}

export function tokenizeChunks(chunks, options) {
  const tokenizer = Tokenizer.incremental(options);
  const tokens = [];
  for (const chunk of chunks) {
    tokenizer.write(chunk);
    for (const token of tokenizer) tokens.push(token);
  }
  tokenizer.close();
  return tokens.concat([...tokenizer]);
}

export async function toArray(iterable) {
  const all = [];
  for await (const each of iterable) all.push(each);
  return all;
}
