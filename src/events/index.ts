import '../kernel/use-whole.js';

export type { ParserOptions } from './options.js';
export { Parser, parseStream } from './parser.js';
export type { EventPosition, Handlers } from './types.js';
