import '../kernel/use-whole.js';

export { parsePage, parsePageFromStream } from './parse.js';
export type {
  Page,
  PageChild,
  PageComment,
  PageDoctype,
  PageElement,
  PageInstruction,
  PageNode,
  PageText,
} from './types.js';
