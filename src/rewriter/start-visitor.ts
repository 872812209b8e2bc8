// Matches start tags, and opens their elements once the handlers are done.

import { Kind, TagFlag } from '../../assembly/layout.js';
import { append } from '../built-ins.js';
import { elementNumberAt, hasFlag, kindOf, nameOf, slotAt } from '../kernel/records.js';
import type { Edits } from './content.js';
import { ElementToken } from './element.js';
import { isFormatting, isOutermost } from './element-kinds.js';
import type { EventCursor } from './event-cursor.js';
import { type Listed, OpenElement } from './open-element.js';
import type { Handler, Rule } from './program.js';
import { type Attributes, NO_ATTRIBUTES, SourceAttributes } from './source-attributes.js';
import { StartTag } from './start-tag.js';
import type { Token } from './tokens.js';
import { NO_HANDLERS, type Walk } from './walk.js';

export class StartVisitor {
  private readonly walk: Walk;
  private readonly event: EventCursor;
  /** Rules that the latest start tag matched, and that have handlers for its content. */
  private readonly matchedForContent: Rule[] = [];
  /** That of the latest token. */
  private tag: StartTag | undefined = undefined;

  constructor(walk: Walk) {
    this.walk = walk;
    this.event = walk.event;
  }

  visit(at: number, head: number): Token | undefined {
    const rules = this.walk.program.rulesFor(nameOf(head));
    if (rules.length === 0 && this.event.skipsToOwnEnd(at, head)) return undefined;
    const tag = new StartTag(
      this.walk.splicer,
      head,
      this.event.start,
      this.event.end,
      this.attributesAt(at, head),
    );
    const handlers = this.match(tag, rules);
    if (this.walk.emptied !== undefined && !hasFlag(head, TagFlag.Repeated)) {
      this.openElement(tag, new ElementToken(tag).remove().edits);
      return undefined;
    }
    if (handlers === NO_HANDLERS) {
      this.openElement(tag, undefined);
      return undefined;
    }
    this.tag = tag;
    this.walk.handlers = handlers;
    return new ElementToken(tag);
  }

  commit(token: ElementToken): void {
    this.openElement(this.tag as StartTag, token.edits);
  }

  private attributesAt(at: number, head: number): Attributes {
    if (!hasFlag(head, TagFlag.Implied)) return new SourceAttributes(this.walk.splicer, at);
    const original = this.listedAt(at, head)?.tag;
    if (original === undefined) return NO_ATTRIBUTES;
    const { program, editor } = this.walk;
    if (program.needsStructure || program.rulesFor(nameOf(head)).length > 0)
      editor.implied.copies.spend(original, this.event.start);
    return original.attributes;
  }

  private listedAt(at: number, head: number): Listed | undefined {
    return hasFlag(head, TagFlag.Copy)
      ? this.walk.editor.implied.listedAt(slotAt(this.event.batch, at))
      : undefined;
  }

  /** Returns the element handlers of the rules that it matches. */
  private match(tag: StartTag, rules: readonly Rule[]): readonly Handler[] {
    const { matcher, content } = this.walk;
    const isRepeated = hasFlag(tag.head, TagFlag.Repeated);
    const hasContent = kindOf(tag.head) === Kind.StartTag;
    let handlers = NO_HANDLERS;
    if (isRepeated && tag.attributes.count === 0) return handlers;
    for (let index = 0; index < rules.length; index++) {
      const rule = rules[index];
      const mayHold = hasContent && content.awaits(rule);
      if ((!mayHold && rule.element.length === 0) || !matcher.matches(rule, tag)) continue;
      if (rule.element.length > 0)
        handlers = handlers === NO_HANDLERS ? rule.element : [...handlers, ...rule.element];
      if (mayHold) append(this.matchedForContent, rule);
    }
    if (this.walk.program.needsStructure && !isRepeated) {
      matcher.enter(tag);
      if (!hasContent) matcher.leave();
    }
    return handlers;
  }

  /** For the start tag that was the latest event. */
  private openElement(tag: StartTag, edits: Edits | undefined): void {
    const { batch } = this.event;
    const { editor } = this.walk;
    const { matchedForContent } = this;
    const { head } = tag;
    const at = this.event.current;
    if (
      edits === undefined &&
      matchedForContent.length === 0 &&
      this.event.skipsToOwnEnd(at, head)
    ) {
      editor.editAttributes(tag);
      return;
    }
    if (hasFlag(head, TagFlag.Repeated)) {
      editor.editRepeated(tag, edits);
      return;
    }
    const element = new OpenElement(tag, elementNumberAt(batch, at), slotAt(batch, at));
    const { hasWaiting, ark } = editor.implied;
    if (isOutermost(head) && !hasFlag(head, TagFlag.Implied)) editor.implied.isDocument = true;
    element.listed = this.listedAt(at, head);
    element.edits = edits;
    editor.editStart(element);
    if (kindOf(head) !== Kind.StartTag) return;
    while (matchedForContent.length > 0)
      this.walk.content.hold(matchedForContent.pop() as Rule, element);
    this.walk.open.offer(element);
    if (isFormatting(head) && !this.walk.isXhtml) ark.enter(element, editor.implied.depth);
    if (edits !== undefined || element.holdsRules || hasWaiting || ark.isCrowded)
      this.walk.chooseFilter();
  }
}
