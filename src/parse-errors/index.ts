import '../kernel/use-whole.js';

export { findParseErrors } from './find.js';
export type { ParseError, ParseErrorCode } from './types.js';
