import '../kernel/use-whole.js';

export { parsePage, parsePageFromStream } from './parse.js';
export type { Page, PageElement } from './types.js';
