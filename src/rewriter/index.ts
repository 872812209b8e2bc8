import '../kernel/use-whole.js';

export { HTMLRewriter } from './rewriter.js';
export type {
  Comment,
  Content,
  ContentOptions,
  Doctype,
  DocumentEnd,
  DocumentHandlers,
  Element,
  ElementHandlers,
  EndTag,
  Text,
} from './types.js';
