// Makes hast from a flat tree, in one pass and without recursion. An element is made once its
// children are, since their list then has its exact size, and its end may depend on them.

import type { Element, ElementContent, Root, RootContent } from 'hast';
import { Name } from '../../assembly/names.js';
import { Kind } from '../../assembly/terms.js';
import type { Budget } from '../budget.js';
import type { Settings } from '../input/options.js';
import { NAMES } from '../kernel/names.js';
import type { FlatTree } from '../structure/flat-tree.js';
import { type Position, Positions } from './positions.js';
import { PropertyMaker } from './properties.js';
import { Tally } from './tally.js';

export class NodeMaker {
  private readonly tree: FlatTree;
  private readonly settings: Settings;
  private readonly positions: Positions;
  private readonly tally: Tally;
  private readonly properties: PropertyMaker;
  /** The children so far of all open elements, outermost first. Only `size` of them count. */
  private readonly waiting: RootContent[] = [];
  private size = 0;
  /** The innermost open element, and where its children start in `waiting`. */
  private parent = 0;
  private firstChild = 0;
  /** The same for each of its ancestors. */
  private readonly firstChildren: number[] = [];
  /** Of the open elements that have a tag in the source. */
  private readonly starts: Position['start'][] = [];

  constructor(tree: FlatTree, source: string, settings: Settings, budget: Budget) {
    this.tree = tree;
    this.settings = settings;
    this.positions = new Positions(source);
    this.tally = new Tally(budget, tree.nodes.items);
    this.properties = new PropertyMaker(tree, budget, this.tally);
  }

  makeRoot(): Root {
    const { tree } = this;
    const { contextName, isXhtml } = this.settings;
    for (let node = 1; node < tree.count; node++) {
      const kind = tree.kind(node);
      if (kind === Kind.None) continue;
      while (this.parent !== tree.parent(node)) this.close();
      if (kind === Kind.Text) this.addText(node);
      else if (tree.isElement(node)) this.open(node);
      else this.add(this.makeOther(node, kind));
    }
    while (this.parent !== 0) this.close();
    const quirksMode = contextName === '' && !isXhtml && tree.documentMode() !== 'no-quirks';
    return rootOf(this.takeChildren(), quirksMode, this.positions.between(0, tree.length));
  }

  private add(child: RootContent): void {
    this.waiting[this.size++] = child;
  }

  private takeChildren(): RootContent[] {
    const { waiting, firstChild, size } = this;
    this.size = firstChild;
    // `slice` is slow to start, and most elements have one child at most.
    if (size === firstChild) return [];
    return size === firstChild + 1 ? [waiting[firstChild]] : waiting.slice(firstChild, size);
  }

  private addText(node: number): void {
    const value = this.tree.text(node);
    const previous = this.size > this.firstChild ? this.waiting[this.size - 1] : undefined;
    if (previous?.type === 'text') {
      previous.value += value;
      // A browser may have moved either text here.
      const position = previous.position as Position;
      position.end = this.positions.point(
        Math.max(position.end.offset ?? 0, this.tree.nodes.end(node)),
      );
    } else this.add({ type: 'text', value, position: this.positionOf(node) });
  }

  private makeOther(node: number, kind: Kind): RootContent {
    const position = this.positionOf(node);
    if (kind === Kind.Doctype) return { type: 'doctype', position };
    // hast has no node for a processing instruction, so `<?a b?>` is the comment `?a b?`.
    const value = kind === Kind.Comment ? this.tree.data(node) : this.tree.betweenBrackets(node);
    return { type: 'comment', value, position };
  }

  private positionOf(node: number): Position {
    const { nodes } = this.tree;
    return this.positions.between(nodes.start(node), nodes.end(node));
  }

  private open(element: number): void {
    // Lines are found fastest in the order of the source.
    if (!this.tree.isImplied(element))
      this.starts.push(this.positions.point(this.tree.nodes.start(element)));
    this.firstChildren.push(this.firstChild);
    this.firstChild = this.size;
    this.parent = element;
  }

  private close(): void {
    const { tree, parent: node } = this;
    this.add(this.makeElement(node, this.takeChildren() as ElementContent[]));
    this.firstChild = this.firstChildren.pop() as number;
    this.parent = tree.parent(node);
  }

  private makeElement(node: number, children: ElementContent[]): Element {
    const { tree } = this;
    const tagName = this.tagNameOf(node);
    const properties = this.properties.make(node);
    if (tree.isImplied(node)) return { type: 'element', tagName, properties, children };
    const start = this.starts.pop() as Position['start'];
    if (tree.isHtml(node, Name.Template)) {
      const content = this.makeContent(node, tagName, children);
      const position = { start, end: this.positions.point(tree.nodes.end(node)) };
      return { type: 'element', tagName, properties, children: [], position, content };
    }
    const position = { start, end: this.positions.point(this.endOf(node, tagName, children)) };
    return { type: 'element', tagName, properties, children, position };
  }

  private tagNameOf(element: number): string {
    const { tree } = this;
    if (this.settings.isXhtml) return tree.qualifiedName(element);
    return tree.isOrdinary(element) ? NAMES[tree.name(element)] : tree.localName(element);
  }

  /** Without an end tag, an element ends with its last child: in `<p>a</body>`, after the `a`. */
  private endOf(element: number, tagName: string, children: ElementContent[]): number {
    const end = this.tree.nodes.end(element);
    if (children.length === 0 || this.positions.endTagStart(tagName, end) >= 0) return end;
    const childEnd = children[children.length - 1].position?.end.offset ?? end;
    // The children of a `selectedcontent` are copies, and may stand before it.
    return childEnd > this.tree.nodes.start(element) ? childEnd : end;
  }

  /** It lies between the template's tags. */
  private makeContent(template: number, tagName: string, children: ElementContent[]): Root {
    const { nodes } = this.tree;
    const start = nodes.start(template) + nodes.lengthOf(template);
    const end = nodes.end(template);
    const endTag = this.positions.endTagStart(tagName, end);
    const isClosed = endTag >= (children.at(-1)?.position?.end.offset ?? start);
    this.tally.addContent();
    return rootOf(children, false, this.positions.between(start, isClosed ? endTag : end));
  }
}

function rootOf(children: RootContent[], quirksMode: boolean, position: Position): Root {
  return { type: 'root', children, data: { quirksMode }, position };
}
