import './kernel.js';

export * from '../tree/index.js';
