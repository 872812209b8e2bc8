import '../kernel/use-whole.js';

export type { Root } from 'hast';
export { fromHtml } from './from-html.js';
export type { HastOptions, HastOptions as Options } from './options.js';
export { rehypeParse as default } from './plugin.js';
