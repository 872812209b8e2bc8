import { extractLinks, type Link, type Token, Tokenizer } from 'taglex';
import { parse } from 'taglex/tree';

export const links: Link[] = extractLinks('<a href=/>', { baseUrl: 'https://example.com/' });
export const tokens: Token[] = [...new Tokenizer('<p>')];
export const childCount: number = parse('<p>').children.length;

// @ts-expect-error A number is no input.
extractLinks(1);
// @ts-expect-error Nor is it an address.
extractLinks('', { baseUrl: 1 });
