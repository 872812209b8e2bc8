import './kernel.js';

export * from '../index.js';
