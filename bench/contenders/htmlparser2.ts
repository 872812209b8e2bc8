import {
  type Handler,
  Parser,
  parseDocument,
  Tokenizer,
  type TokenizerCallbacks,
} from 'htmlparser2';
import { walk } from '../work/domhandler.js';
import { asText, inChunks, inFormOf, peerInput } from '../work/input.js';
import type { Html, Jobs } from '../work/types.js';
import {
  BASE_URL,
  EventReader,
  type PlainToken,
  proxied,
  sink,
  useMetadata,
  useToken,
  useTokens,
  useUrls,
} from '../work/use.js';
import {
  Collecting,
  Describing,
  Joining,
  Linking,
  Listing,
  Reading,
} from './htmlparser2-handlers.js';

let tokenCount = 0;

function ignore(): void {}

function countToken(start: number, end: number): void {
  tokenCount++;
  sink.total = end - start;
}

const OFFSETS_ONLY: TokenizerCallbacks = {
  onattribdata: ignore,
  onattribentity: ignore,
  onattribend: ignore,
  onattribname: ignore,
  oncdata: countToken,
  onclosetag: countToken,
  oncomment: countToken,
  ondeclaration: countToken,
  onend: ignore,
  onopentagend: ignore,
  onopentagname: countToken,
  onprocessinginstruction: countToken,
  onselfclosingtag: ignore,
  ontext: countToken,
  ontextentity: ignore,
};

function run<Heard extends Partial<Handler>>(handler: Heard, html: Html): Heard {
  new Parser(handler).end(asText(html));
  return handler;
}

function decodeChunk(chunk: Html): string {
  return typeof chunk === 'string' ? chunk : peerInput.decoder.decode(chunk, { stream: true });
}

async function* eachToken(html: Html): AsyncGenerator<PlainToken> {
  const handler = new Collecting();
  const parser = new Parser(handler);
  for await (const chunk of inChunks(html)) {
    parser.write(decodeChunk(chunk));
    for (const token of handler.tokens.splice(0)) yield token;
  }
  parser.end(peerInput.decoder.decode());
  for (const token of handler.tokens) yield token;
}

export const jobs = {
  cursor(html) {
    tokenCount = 0;
    // The cursor decodes nothing that is not read, so neither does this.
    const tokenizer = new Tokenizer({ decodeEntities: false }, OFFSETS_ONLY);
    tokenizer.write(asText(html));
    tokenizer.end();
    return tokenCount;
  },

  cursorAll(html) {
    const { startTags, total } = run(new Reading(), html);
    sink.total = total;
    return startTags;
  },

  tokens: (html) => useTokens(run(new Collecting(), html).tokens),

  async tokenStream(html) {
    let count = 0;
    for await (const token of eachToken(html)) {
      count++;
      useToken(token);
    }
    return count;
  },

  links: (html) => run(new Linking(), html).use(),

  async linkStream(html) {
    const handler = new Linking();
    const parser = new Parser(handler);
    for await (const chunk of inChunks(html)) parser.write(decodeChunk(chunk));
    parser.end(peerInput.decoder.decode());
    return handler.use();
  },

  resolvedLinks(html) {
    const handler = run(new Linking(), html);
    for (const link of handler.links) link.url = URL.parse(link.href, BASE_URL)?.href ?? null;
    return handler.use();
  },

  urls: (html) => useUrls(run(new Listing(), html).urls),

  resolvedUrls(html) {
    const { urls } = run(new Listing(), html);
    return useUrls(urls.map(({ value }) => ({ value, url: URL.parse(value, BASE_URL)?.href })));
  },

  rewrite(html) {
    const text = asText(html);
    let output = '';
    let copiedEnd = 0;
    for (const { value, attribute, start, end } of run(new Listing(), text).urls) {
      const escaped = proxied(value).replaceAll('&', '&amp;').replaceAll('"', '&quot;');
      output += `${text.slice(copiedEnd, start)}${attribute}="${escaped}"`;
      copiedEnd = end;
    }
    return inFormOf(html, output + text.slice(copiedEnd));
  },

  events: (html) => run(new EventReader(), html).use(),
  tree: (html) => walk(parseDocument(asText(html))),
  text: (html) => run(new Joining(), html).text,
  metadata: (html) => useMetadata(run(new Describing(), html)),
} satisfies Jobs;
