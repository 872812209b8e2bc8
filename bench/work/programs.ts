// Programs for Cloudflare's HTMLRewriter, which taglex, Bun and html-rewriter-wasm all run.

import { FIVE_SELECTORS, TWENTY_SELECTORS } from './selectors.js';
import type { Output, Result } from './types.js';
import { EDIT_MARK, LinkGatherer, proxied, sink } from './use.js';

interface Element {
  getAttribute(name: string): string | null;
  setAttribute(name: string, value: string): unknown;
  append(content: string, options: { html: boolean }): unknown;
}

export interface Handlers {
  element?(element: Element): void | Promise<void>;
  text?(chunk: { text: string }): void;
}

export interface Program {
  rules: [selector: string, handlers: Handlers][];
  /** For a program that only reads: uses what it gathered from a page, and starts afresh. */
  collect?(): number;
}

export function resultOf(program: Program, output: Output): Result {
  return program.collect?.() ?? output;
}

function proxyLink(anchor: Element): void {
  anchor.setAttribute('href', proxied(anchor.getAttribute('href') ?? ''));
}

function gatherLinks(): Program {
  let gatherer = new LinkGatherer();
  const handlers: Handlers = {
    element: (anchor) => gatherer.start(anchor.getAttribute('href')),
    text: ({ text }) => gatherer.text(text),
  };
  return {
    rules: [['a[href]', handlers]],
    collect() {
      const count = gatherer.use();
      gatherer = new LinkGatherer();
      return count;
    },
  };
}

/** Text goes to a selector's latest match only, which spares the peers a handler for end tags. */
function gatherMatches(): Program {
  const lists = FIVE_SELECTORS.map((): string[] => []);
  const handlersFor = (texts: string[]): Handlers => ({
    element() {
      texts.push('');
    },
    text({ text }) {
      texts[texts.length - 1] += text;
    },
  });
  return {
    rules: FIVE_SELECTORS.map((selector, index) => [selector, handlersFor(lists[index])]),
    collect() {
      let count = 0;
      for (const texts of lists) {
        for (const text of texts) sink.total = text.length;
        count += texts.length;
        texts.length = 0;
      }
      return count;
    },
  };
}

function measureText(): Program {
  let length = 0;
  const handlers: Handlers = {
    text({ text }) {
      length += text.length;
    },
  };
  return {
    rules: [['*', handlers]],
    collect() {
      const total = length;
      length = 0;
      return total;
    },
  };
}

function appendScript(head: Element): void {
  head.append(`<script src="${proxied('client.js')}"></script>`, { html: true });
}

function mark(element: Element): void {
  element.setAttribute('data-seen', EDIT_MARK);
}

async function proxyLinkLater(anchor: Element): Promise<void> {
  await Promise.resolve();
  proxyLink(anchor);
}

/** Those that take a whole page, by job. */
export const PROGRAMS = {
  links: gatherLinks(),
  selectors: gatherMatches(),
  everyText: measureText(),
  rewriteLinks: { rules: [['a[href]', { element: proxyLink }]] },
  appendToHead: { rules: [['head', { element: appendScript }]] },
  manyHandlers: { rules: TWENTY_SELECTORS.map((selector) => [selector, { element: mark }]) },
} satisfies Record<string, Program>;

export const ASYNC_PROGRAM: Program = { rules: [['a[href]', { element: proxyLinkLater }]] };
