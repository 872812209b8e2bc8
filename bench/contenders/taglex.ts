import {
  extractLinks,
  extractLinksFromStream,
  extractUrls,
  rewriteUrls,
  Tokenizer,
  tokenize,
  tokenizeStream,
} from 'taglex';
import { BASE_URL, inChunks, proxied, sink, useLinks, useText, useTokens } from '../jobs.js';

export function cursor(page) {
  const tokenizer = new Tokenizer(page);
  let count = 0;
  let total = 0;
  while (tokenizer.next()) {
    count++;
    total += tokenizer.type.length + tokenizer.name.length;
  }
  sink.total = total;
  return count;
}

export function cursorAll(page) {
  const tokenizer = new Tokenizer(page);
  let count = 0;
  let total = 0;
  while (tokenizer.next()) {
    count++;
    if (tokenizer.type === 'text') total += tokenizer.data.length;
    else total += (tokenizer.attr('class')?.length ?? 0) + (tokenizer.attr('href')?.length ?? 0);
  }
  sink.total = total;
  return count;
}

export function tokens(page) {
  return useTokens(tokenize(page));
}

export async function tokenStream(page) {
  let count = 0;
  for await (const token of tokenizeStream(inChunks(page))) {
    count++;
    sink.total = token.type.length;
  }
  return count;
}

export function links(page) {
  return useLinks(extractLinks(page));
}

export async function linkStream(page) {
  return useLinks(await extractLinksFromStream(inChunks(page)));
}

export function resolvedLinks(page) {
  return useLinks(extractLinks(page, { baseUrl: BASE_URL }));
}

export function urls(page) {
  return extractUrls(page).length;
}

export function rewrite(page) {
  let count = 0;
  useText(
    rewriteUrls(page, ({ value }) => {
      count++;
      return proxied(value);
    }),
  );
  return count;
}
