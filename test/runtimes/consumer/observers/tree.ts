import { parse, parseFragment } from 'taglex/tree';
import { bytesOf, SURROGATES } from '../inputs.js';

function outline(node) {
  return node.children ? [node.name ?? node.type, ...node.children.map(outline)] : node.data;
}

export function observe() {
  return {
    document: outline(parse(`<table><td><b>é<p>x</b>y${SURROGATES}`)),
    fragment: outline(parseFragment(bytesOf('<p>\xcd<p>b'), { encoding: 'koi8-r' })),
  };
}
