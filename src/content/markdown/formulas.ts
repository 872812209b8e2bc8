// Finds the one spelling of a formula. Typesetters leave it in the page two or three times: as TeX, as
// MathML, and as boxes or an image.

import { Name } from '../../../assembly/names.js';
import { Kind, Namespace } from '../../../assembly/terms.js';
import { lookUpName } from '../../kernel/names.js';
import { textContentOf } from '../../page/text.js';
import { firstChild, nextSibling } from '../../page/walk.js';
import type { FlatTree } from '../../structure/flat-tree.js';
import { linearFormOf } from './linear-math.js';

export interface Formula {
  /** It is empty for a mere rendering of a formula that follows. */
  readonly text: string;
  readonly isTex: boolean;
  readonly isBlock: boolean;
}

/** KaTeX, MathJax and MediaWiki. They hold MathML beside what is shown. */
const TYPESET = /(?:^|\s)(?:katex(?:-display)?|MathJax\w*|mwe-math-element)(?:\s|$)/;
/** Sphinx, pandoc, MkDocs, GitHub, GitLab and WordPress. Their text, or an image's, is TeX. */
const SOURCE = /(?:^|\s)(?:math|arithmatex|js-(?:inline|display)-math|latex|ql-img-\w+)(?:\s|$)/;
const DISPLAYED = /display|block/i;
const DELIMITED = /^(?:(\\\[|\$\$)|\\\(|\$)(.*?)(?:\\\]|\\\)|\$\$?)$/s;
const LOOKS_LIKE_TEX = /[\\^_{=]/;
const TEX_ENCODING = /tex$/i;
/** MediaWiki puts this around every formula. */
const STYLED = /^\{\\(?:display|text)style\s(.*)\}$/s;
const RENDERING: Formula = { text: '', isTex: false, isBlock: false };

export class Formulas {
  private readonly tree: FlatTree;
  /** No `math` lies between these two nodes, so nested elements are searched once. */
  private searchedFrom = 0;
  private nextMath = 0;

  constructor(tree: FlatTree) {
    this.tree = tree;
  }

  /** Undefined for an element that is none. */
  of(element: number, classes: string): Formula | undefined {
    const { tree } = this;
    if (tree.name(element) === Name.Math && tree.namespace(element) === Namespace.MathMl)
      return this.ofMathMl(element);
    if (TYPESET.test(classes)) return this.ofTypeset(element, classes);
    return SOURCE.test(classes) ? this.ofSource(element, classes) : undefined;
  }

  /** MathJax 2 keeps the source in `<script type="math/tex; mode=display">`. */
  ofScript(script: number): Formula {
    const isBlock = DISPLAYED.test(this.tree.attribute(script, Name.Type) ?? '');
    return asTex(textContentOf(this.tree, script).replace(/^% <!\[CDATA\[|%\]\]>$/g, ''), isBlock);
  }

  private ofMathMl(math: number): Formula {
    const { tree } = this;
    const isBlock = tree.findAttribute(math, lookUpName('display')) === 'block';
    const end = tree.after(math);
    let tex = tree.findAttribute(math, lookUpName('alttext'));
    const next = (from: number): number => tree.nodes.find(Name.Annotation, from, end);
    for (let note = next(math); note < end; note = next(tree.after(note)))
      if (TEX_ENCODING.test(tree.attribute(note, Name.Encoding) ?? ''))
        tex = textContentOf(tree, note);
    return tex?.trim()
      ? asTex(tex, isBlock)
      : { text: linearFormOf(tree, math), isTex: false, isBlock };
  }

  private ofTypeset(element: number, classes: string): Formula | undefined {
    const { tree } = this;
    if (classes.includes('MathJax') && this.comesBeforeScript(element)) return RENDERING;
    if (element < this.searchedFrom || element > this.nextMath) {
      this.searchedFrom = element;
      this.nextMath = tree.nodes.find(Name.Math, element, tree.count);
    }
    if (this.nextMath >= tree.after(element)) return undefined;
    const formula = this.ofMathMl(this.nextMath);
    return { ...formula, isBlock: formula.isBlock || DISPLAYED.test(classes) };
  }

  /** A preview and a rendering may both come first. */
  private comesBeforeScript(element: number): boolean {
    const { tree } = this;
    const next = nextSibling(tree, element);
    const isScript = (node: number): boolean =>
      tree.isHtml(node, Name.Script) && /^math\/tex/.test(tree.attribute(node, Name.Type) ?? '');
    return next !== 0 && (isScript(next) || isScript(nextSibling(tree, next)));
  }

  private ofSource(element: number, classes: string): Formula | undefined {
    const { tree } = this;
    const isImage = tree.name(element) === Name.Img;
    const text = (
      isImage ? (tree.attribute(element, Name.Alt) ?? '') : this.ownText(element)
    )?.trim();
    if (!text) return undefined;
    const [, blockOpener, inner] = DELIMITED.exec(text) ?? [];
    const isMarked = isImage || /inline|display/.test(classes) || LOOKS_LIKE_TEX.test(text);
    if (inner === undefined && !isMarked) return undefined;
    const isBlock =
      blockOpener !== undefined || DISPLAYED.test(classes) || tree.name(element) === Name.Div;
    return asTex(inner ?? text, isBlock);
  }

  /** Undefined if it has markup, other than the number that Sphinx puts first. */
  private ownText(element: number): string | undefined {
    const { tree } = this;
    const child = firstChild(tree, element);
    if (child === 0) return textContentOf(tree, element);
    if (tree.attribute(child, Name.Class) !== 'eqno' || nextSibling(tree, child) !== 0)
      return undefined;
    const last = tree.after(element) - 1;
    return tree.parent(last) === element && tree.kind(last) === Kind.Text
      ? tree.text(last)
      : undefined;
  }
}

function asTex(source: string, isBlock: boolean): Formula {
  const text = source.trim();
  return { text: STYLED.exec(text)?.[1].trim() ?? text, isTex: true, isBlock };
}
