import { extractLinks, type Link, type Token, Tokenizer } from 'taglex';
import { parsePage } from 'taglex/page';
import { parse } from 'taglex/tree';

export const links: Link[] = extractLinks('<a href=/>', { baseUrl: 'https://example.com/' });
export const tokens: Token[] = [...new Tokenizer('<p>')];
export const childCount: number = parse('<p>').children.length;
export const texts: string[] | undefined = parsePage('<p>').body?.childNodes.map((node) =>
  node.nodeType === 1 ? node.tagName : node.data,
);

// @ts-expect-error A number is no input.
extractLinks(1);
// @ts-expect-error Nor is it an address.
extractLinks('', { baseUrl: 1 });
