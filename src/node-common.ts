// In Node, the ES build and the CommonJS build both load this, as one CommonJS file. So a program
// that imports taglex and also requires it has one TaglexError, and one copy of the decoders.

export { decoding } from '#encodings';
export * from './errors.js';
