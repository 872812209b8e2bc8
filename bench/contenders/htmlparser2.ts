import { Parser, parseDocument, Tokenizer } from 'htmlparser2';
import {
  asText,
  BASE_URL,
  inChunks,
  LinkGatherer,
  peerInput,
  proxied,
  sink,
  useLinks,
  useText,
  useTokens,
} from '../jobs.js';

let tokenCount = 0;
const ignore = () => {};
const countToken = (start, end) => {
  tokenCount++;
  sink.total = end - start;
};
const OFFSETS_ONLY = {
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

export function cursor(page) {
  tokenCount = 0;
  const tokenizer = new Tokenizer({}, OFFSETS_ONLY);
  tokenizer.write(asText(page));
  tokenizer.end();
  return tokenCount;
}

// The handlers are classes, so that a parse of a small page does not pay for new closures.

class Reading {
  count = 0;
  total = 0;
  ontext(data) {
    this.count++;
    this.total += data.length;
  }
  onopentag(_name, attributes) {
    this.count++;
    this.total += (attributes.class?.length ?? 0) + (attributes.href?.length ?? 0);
  }
  onclosetag() {
    this.count++;
  }
}

class Collecting {
  tokens = [];
  onopentag(name, attrs) {
    this.tokens.push({ type: 'startTag', name, attrs });
  }
  onclosetag(name, isImplied) {
    if (!isImplied) this.tokens.push({ type: 'endTag', name });
  }
  ontext(data) {
    this.tokens.push({ type: 'text', data });
  }
  oncomment(data) {
    this.tokens.push({ type: 'comment', data });
  }
  onprocessinginstruction(_name, data) {
    this.tokens.push({ type: 'doctype', data });
  }
}

class Linking extends LinkGatherer {
  onopentag(name, attributes) {
    if (name === 'a') this.start(attributes.href);
  }
  ontext(data) {
    this.text(data);
  }
  onclosetag(name) {
    if (name === 'a') this.end();
  }
}

const URL_ATTRIBUTES = new Set(['href', 'src', 'srcset', 'action', 'poster', 'data', 'cite']);

class Listing {
  urls = [];
  onparserinit(parser) {
    this.parser = parser;
  }
  onopentagname(name) {
    this.tag = name;
  }
  onattribute(attribute, whole) {
    if (!URL_ATTRIBUTES.has(attribute)) return;
    const { tag, parser } = this;
    const values = attribute === 'srcset' ? whole.split(/,\s+/) : [whole];
    for (const value of values) {
      this.urls.push({ value, tag, attribute, start: parser.startIndex, end: parser.endIndex });
    }
  }
}

function run(handler, page) {
  new Parser(handler).end(asText(page));
  return handler;
}

/** Yields whenever the handler has heard one more chunk. */
async function* runInChunks(handler, page) {
  const parser = new Parser(handler);
  for await (const chunk of inChunks(page)) {
    parser.write(
      typeof chunk === 'string' ? chunk : peerInput.decoder.decode(chunk, { stream: true }),
    );
    yield;
  }
  parser.end(typeof page === 'string' ? '' : peerInput.decoder.decode());
  yield;
}

export function cursorAll(page) {
  const { count, total } = run(new Reading(), page);
  sink.total = total;
  return count;
}

export function tokens(page) {
  return useTokens(run(new Collecting(), page).tokens);
}

async function* eachToken(page) {
  const handler = new Collecting();
  for await (const _ of runInChunks(handler, page)) {
    for (const token of handler.tokens.splice(0)) yield token;
  }
}

export async function tokenStream(page) {
  let count = 0;
  for await (const token of eachToken(page)) {
    count++;
    sink.total = token.type.length;
  }
  return count;
}

export function findLinks(page) {
  return run(new Linking(), page).links;
}

export function links(page) {
  return useLinks(findLinks(page));
}

export async function linkStream(page) {
  const handler = new Linking();
  for await (const _ of runInChunks(handler, page));
  return useLinks(handler.links);
}

export function resolvedLinks(page) {
  const found = findLinks(page);
  for (const link of found) link.url = URL.parse(link.href, BASE_URL)?.href ?? null;
  return useLinks(found);
}

export function urls(page) {
  return run(new Listing(), page).urls.length;
}

export function rewrite(page) {
  const text = asText(page);
  const found = run(new Listing(), text).urls;
  let output = '';
  let copiedEnd = 0;
  for (const { value, attribute, start, end } of found) {
    const escaped = proxied(value).replaceAll('&', '&amp;').replaceAll('"', '&quot;');
    output += `${text.slice(copiedEnd, start)}${attribute}="${escaped}"`;
    copiedEnd = end;
  }
  useText(output + text.slice(copiedEnd));
  return found.length;
}

export function tree(page) {
  return parseDocument(asText(page)).children.length;
}
