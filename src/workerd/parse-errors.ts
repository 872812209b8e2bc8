import './kernel.js';

export * from '../parse-errors/index.js';
