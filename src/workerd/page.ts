import './kernel.js';

export * from '../page/index.js';
