import './kernel.js';

export * from '../content/index.js';
