import './kernel.js';

export * from '../hast/index.js';
export { default } from '../hast/index.js';
