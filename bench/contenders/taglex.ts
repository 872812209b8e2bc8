import {
  extractLinks,
  extractLinksFromStream,
  extractUrls,
  rewriteUrls,
  Tokenizer,
  tokenize,
  tokenizeStream,
} from 'taglex';
import { inChunks } from '../work/input.js';
import type { Jobs } from '../work/types.js';
import { BASE_URL, proxied, sink, useLinks, useToken, useTokens, useUrls } from '../work/use.js';

export const jobs = {
  cursor(html) {
    const tokenizer = new Tokenizer(html);
    let count = 0;
    let total = 0;
    while (tokenizer.next()) {
      count++;
      total += tokenizer.type.length + tokenizer.name.length;
    }
    sink.total = total;
    return count;
  },

  cursorAll(html) {
    const tokenizer = new Tokenizer(html);
    let startTags = 0;
    let total = 0;
    while (tokenizer.next()) {
      const { type } = tokenizer;
      total += (type === 'text' ? tokenizer.data : tokenizer.name).length;
      if (type !== 'startTag' && type !== 'selfClosingTag') continue;
      startTags++;
      total += (tokenizer.attr('class')?.length ?? 0) + (tokenizer.attr('href')?.length ?? 0);
    }
    sink.total = total;
    return startTags;
  },

  tokens: (html) => useTokens(tokenize(html)),

  async tokenStream(html) {
    let count = 0;
    for await (const token of tokenizeStream(inChunks(html))) {
      count++;
      useToken(token);
    }
    return count;
  },

  links: (html) => useLinks(extractLinks(html)),
  linkStream: async (html) => useLinks(await extractLinksFromStream(inChunks(html))),
  resolvedLinks: (html) => useLinks(extractLinks(html, { baseUrl: BASE_URL })),
  urls: (html) => useUrls(extractUrls(html)),
  resolvedUrls: (html) => useUrls(extractUrls(html, { baseUrl: BASE_URL })),
  rewrite: (html) => rewriteUrls(html, ({ value }) => proxied(value)),
} satisfies Jobs;
