import './kernel.js';

export * from '../rewriter/index.js';
