// Uses of domhandler's nodes, which taglex, htmlparser2 and cheerio all make.

import type { CheerioAPI } from 'cheerio';
import type { Element } from 'domhandler';
import { queryJobs } from './queries.js';
import type { Html, Jobs } from './types.js';
import { sink } from './use.js';

/** The parsers bring different versions of domhandler, so this names only what is read. */
interface TreeNode {
  type: string;
  data?: string;
  name?: string;
  attribs?: Record<string, string>;
  children?: TreeNode[];
}

/** Reads each name, class and text, and returns the number of elements. */
export function walk(node: TreeNode): number {
  if (node.children === undefined) {
    sink.total = node.data?.length ?? 0;
    return 0;
  }
  sink.total = (node.name?.length ?? 0) + (node.attribs?.class?.length ?? 0);
  let elements = node.attribs === undefined ? 0 : 1;
  for (const child of node.children) elements += walk(child);
  return elements;
}

function textOf(node: TreeNode): string {
  if (node.type === 'text') return node.data ?? '';
  let text = '';
  for (const child of node.children ?? []) text += textOf(child);
  return text;
}

/** Matches are read as nodes, which is quicker than wrapping each in `$`. */
export function cheerioJobs(parse: (html: Html) => CheerioAPI) {
  const jobs = queryJobs<CheerioAPI, Element>({
    parse,
    all: ($, selector) => $.root().find(selector).toArray(),
    firstIn: (element, selector, $) => $(element).find(selector)[0],
    attribute: (element, name) => element.attribs[name],
    text: textOf,
  });
  return { ...jobs, cheerio: jobs.query } satisfies Jobs;
}
