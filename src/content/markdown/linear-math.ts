// MathML on one line, as people type formulas: `(a + b)/2`, `x^2`, `√(x)`.

import { Kind, Namespace } from '../../../assembly/terms.js';
import { lookUpName } from '../../kernel/names.js';
import { textContentOf } from '../../page/text.js';
import { childrenOf } from '../../structure/document-elements.js';
import type { FlatTree } from '../../structure/flat-tree.js';
import { collapseWhitespace } from '../../text/whitespace.js';
import { grouped } from './scripts.js';

const SPACED_OPERATOR = /^[-+=<>−±×÷≠≈≡≤≥→⇒⇔∈∪∩]$/;
/** Function application, and times, comma and plus that are not shown. */
const INVISIBLE = /^[\u2061-\u2064]$/;

const LONGEST_SCRIPT = 8;
/** Each level copies the text of those below it. */
const DEEPEST = 32;

type Form = (parts: string[]) => string;

const over: Form = ([base = '', script = '']) => `${grouped(base)}^${grouped(script)}`;
const under: Form = ([base = '', script = '']) => `${grouped(base)}_${grouped(script)}`;
const both: Form = ([base, below, above = '']) => `${under([base, below])}^${grouped(above)} `;
const first: Form = ([part = '']) => part;

const FORMS: Readonly<Record<string, Form>> = {
  mfrac: ([above = '', below = '']) => `${grouped(above)}/${grouped(below)}`,
  msup: over,
  mover: over,
  msub: under,
  munder: under,
  msubsup: both,
  munderover: both,
  msqrt: (parts) => `√${grouped(parts.join(''))}`,
  mroot: ([base = '', index = '']) => `${grouped(base)}^(1/${grouped(index)})`,
  mtable: (rows) => `[${rows.join('; ')}]`,
  mtr: (cells) => cells.join(', '),
  mspace: () => ' ',
  mphantom: () => '',
  semantics: first,
  maction: first,
};

export function linearFormOf(tree: FlatTree, math: number): string {
  return collapseWhitespace(formOf(tree, math, 0));
}

function formOf(tree: FlatTree, node: number, depth: number): string {
  if (!tree.isElement(node)) return tree.kind(node) === Kind.Text ? tree.text(node) : '';
  if (depth === DEEPEST) return textContentOf(tree, node);
  const name = tree.localName(node);
  const children = childrenOf(tree, node);
  if (name === 'script' || name === 'style') return '';
  const isToken = /^m(?:[inos]|text)$/.test(name) || tree.namespace(node) !== Namespace.MathMl;
  const parts = (isToken ? children : children.filter((child) => tree.isElement(child))).map(
    (child) => formOf(tree, child, depth + 1),
  );
  if (name === 'mo') return operator(parts.join('').trim());
  if (name === 'mi' || name === 'mn') return parts.join('').trim();
  if (
    name === 'mfrac' &&
    Number.parseFloat(tree.findAttribute(node, lookUpName('linethickness')) ?? '') === 0
  )
    return parts.map(grouped).join(' choose ');
  if (name === 'mfenced') {
    const fence = (side: string): string | undefined => tree.findAttribute(node, lookUpName(side));
    return `${fence('open') ?? '('}${parts.join(', ')}${fence('close') ?? ')'}`;
  }
  if (Object.hasOwn(FORMS, name)) return FORMS[name](parts);
  return parts
    .map((part, index) => (!isToken && runsInto(parts[index - 1] ?? '', part) ? ` ${part}` : part))
    .join('');
}

/** As 2 would into 1/2, and a_k into b. */
function runsInto(before: string, after: string): boolean {
  const end = before.slice(-LONGEST_SCRIPT);
  return (
    (/^\d/.test(after) && /\d$/.test(end)) ||
    (/^[\p{L}\p{N}]/u.test(after) && /[_^/][\p{L}\p{N}]+$/u.test(end))
  );
}

function operator(sign: string): string {
  if (INVISIBLE.test(sign)) return sign === '\u2061' ? ' ' : '';
  return SPACED_OPERATOR.test(sign) ? ` ${sign} ` : sign === ',' ? ', ' : sign;
}
