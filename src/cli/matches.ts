// What `select` prints of each element.

import { Budget } from '../budget.js';
import { resolveOptions } from '../input/options.js';
import { NAMES } from '../kernel/names.js';
import { readPage } from '../page/parse.js';
import { textContentOf } from '../page/text.js';
import type { PageElement } from '../page/types.js';
import type { Resolver } from '../resolve/resolve.js';
import { resolverOf } from '../structure/document-elements.js';
import { type TreeHandle, treeHandleOf } from '../structure/tree-handle.js';
import { EVERY_TAG, ROWS, syntaxByName } from '../urls/attributes.js';
import type { Slot, UrlSyntax } from '../urls/syntax.js';
import type { Job } from './command.js';

type Content =
  | { text: string }
  | { html: string }
  | { value: string; url?: string | undefined }
  | { values: Record<string, string | null>; urls?: Record<string, string> };
export type Match = { tag: string; start: number; end: number } & Content;

export async function findMatches(job: Job<Match>): Promise<Iterable<Match>> {
  const page = await readPage(job.source, job.options, job.onText);
  const { document } = treeHandleOf(page) as TreeHandle;
  const budget = new Budget(resolveOptions(job.options).maxItems, document.tree.length);
  return matchesOf(page.querySelectorAll(job.operand), job, resolverOf(document, budget));
}

function* matchesOf(
  elements: PageElement[],
  job: Job<Match>,
  resolve: Resolver | undefined,
): Iterable<Match> {
  for (const element of elements) {
    const content = contentOf(element, job, resolve);
    if (content)
      yield { tag: element.localName, ...content, start: element.start, end: element.end };
  }
}

/** Undefined for an element that has none of the attributes. */
function contentOf(
  element: PageElement,
  { flags, options }: Job<Match>,
  resolve: Resolver | undefined,
): Content | undefined {
  const { attribute: names, html } = flags;
  if (html) return { html: element.outerHTML };
  const { document, node } = treeHandleOf(element) as TreeHandle;
  if (names === undefined) return { text: textContentOf(document.tree, node, true) };
  const values = names.map((name) => [name, element.getAttribute(name)] as const);
  if (values.every(([, value]) => value === null)) return undefined;
  const urls = values.flatMap(([name, value]) => {
    const syntax = syntaxOf(element.localName, name.toLowerCase(), options.attributes);
    return value !== null && syntax && resolve ? [[name, resolveAll(value, syntax, resolve)]] : [];
  });
  if (names.length === 1)
    return { value: values[0][1] as string, ...(urls[0] && { url: urls[0][1] }) };
  return { values: Object.fromEntries(values), ...(resolve && { urls: Object.fromEntries(urls) }) };
}

/** Of an attribute that holds only URLs. */
function syntaxOf(tag: string, name: string, more: readonly string[] = []): UrlSyntax | undefined {
  if (more.includes(name)) return syntaxByName(name);
  for (const { attribute, content, html, svg } of ROWS) {
    const tags = [html, svg].flatMap((list) => (list === EVERY_TAG ? [] : (list ?? [])));
    const isOwn = NAMES[attribute] === name && tags.some((each) => NAMES[each] === tag);
    if (isOwn && typeof content === 'object') return content;
  }
  return undefined;
}

function resolveAll(value: string, syntax: UrlSyntax, resolve: Resolver): string {
  let resolved = '';
  let copied = 0;
  const take = (slot: Slot): void => {
    resolved +=
      value.slice(copied, slot.start) + syntax.spell(resolve(slot.url) ?? slot.url, value, slot);
    copied = slot.end;
  };
  syntax.find(value, { take });
  return resolved + value.slice(copied);
}
