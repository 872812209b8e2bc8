// What is measured. Each module in contenders/ exports a function for each job that it can do. The
// function takes one page and returns how many tokens, links or nodes it found.

/** The first contender after taglex is the one that ratios are taken against. */
export const JOBS = {
  cursor: {
    title: 'Cursor: type and name of each token',
    contenders: ['taglex', 'htmlparser2', 'tag-soup', 'go'],
  },
  cursorAll: {
    title: 'Cursor, also reading text and attributes',
    contenders: ['taglex', 'htmlparser2'],
  },
  tokens: {
    title: 'Token objects',
    contenders: ['taglex', 'htmlparser2', 'parse5', 'tag-soup', 'go'],
  },
  tokenStream: {
    title: 'Token objects from a stream of 64 KiB chunks',
    contenders: ['taglex', 'htmlparser2'],
    isAsync: true,
  },
  links: {
    title: 'Links with text',
    contenders: [
      'taglex',
      'htmlparser2',
      'parse5',
      'tag-soup',
      'html-rewriter-wasm',
      'regex',
      'go',
      'bun',
    ],
  },
  linkStream: {
    title: 'Links from a stream of 64 KiB chunks',
    contenders: ['taglex', 'htmlparser2'],
    isAsync: true,
  },
  resolvedLinks: { title: 'Links with baseUrl', contenders: ['taglex', 'htmlparser2'] },
  urls: { title: 'All URLs', contenders: ['taglex', 'htmlparser2'] },
  rewrite: { title: 'Rewriting all URLs', contenders: ['taglex', 'htmlparser2'] },
  tree: { title: 'Tree', contenders: ['taglex-tree', 'parse5', 'htmlparser2'] },
  cheerio: { title: 'cheerio.load and a query', contenders: ['taglex-tree', 'cheerio'] },
  command: {
    title: 'The command on a folder, start-up included',
    contenders: ['taglex', 'htmlparser2'],
    onlyBytes: true,
  },
};

export const BASE_URL = 'https://example.com/section/page.html';

export function proxied(url) {
  return `/proxy/${url}`;
}

const CHUNK_SIZE = 64 * 1024;

export async function* inChunks(page) {
  for (let start = 0; start < page.length; start += CHUNK_SIZE) {
    const end = start + CHUNK_SIZE;
    yield typeof page === 'string' ? page.slice(start, end) : page.subarray(start, end);
  }
}

/** Peers that need a string pay for this. They are told the encoding, which taglex must find. */
export const peerInput = { decoder: new TextDecoder() };

export function asText(page) {
  return typeof page === 'string' ? page : peerInput.decoder.decode(page);
}

/** Every job adds what it read here, so that no engine can leave the reading out. */
export const sink = { total: 0 };

export function useTokens(tokens) {
  let total = 0;
  for (const token of tokens) total += token.type.length;
  sink.total = total;
  return tokens.length;
}

export function useLinks(links) {
  let total = 0;
  for (const link of links) total += link.href.length + link.text.length;
  sink.total = total;
  return links.length;
}

/** Reading a character makes the engine join a string that was only appended to. */
export function useText(text) {
  sink.total = text.charCodeAt(text.length >> 1);
}

/** Takes a parser's events, and makes links of them in the usual way. */
export class LinkGatherer {
  links = [];
  #open = undefined;

  start(href) {
    this.end();
    if (href === undefined || href === null) return;
    this.#open = { href, text: '' };
    this.links.push(this.#open);
  }

  text(text) {
    if (this.#open !== undefined) this.#open.text += text;
  }

  end() {
    if (this.#open !== undefined) this.#open.text = this.#open.text.replace(/\s+/g, ' ').trim();
    this.#open = undefined;
  }
}
