import './kernel.js';

export * from '../events/index.js';
