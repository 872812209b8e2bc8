export { Parser, parseStream } from './parser.js';
export type { EventPosition, Handlers } from './types.js';
