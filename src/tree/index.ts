import '../kernel/use-whole.js';

export type { AnyNode, ChildNode, Document, Element, ParentNode } from 'domhandler';
export { type Instruction, isInstruction } from './nodes.js';
export { parse, parseFragment, type TreeOptions } from './parse.js';
