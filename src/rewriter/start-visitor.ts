// Matches start tags, and opens their elements once the handlers are done.

import { Name } from '../../assembly/names.js';
import { Kind } from '../../assembly/terms.js';
import { Trait } from '../../assembly/traits.js';
import { append } from '../built-ins.js';
import { encodingOfMeta } from '../input/meta-search.js';
import type { FullCursor } from '../kernel/full-cursor.js';
import { Edits, NO_PIECES } from './content.js';
import { ElementToken } from './element.js';
import { COPIES } from './implied-tags.js';
import type { Place } from './matcher.js';
import { OpenElement, Within } from './open-element.js';
import { type Handler, IS_FOLLOWED, NO_HANDLERS, type Rule } from './program.js';
import { StartTag } from './start-tag.js';
import { EndTagToken, type Token } from './tokens.js';
import type { Walk } from './walk.js';

/** An `html`, `head` or `body` that has opened without its tag, as at the text of `a<body>`. */
interface Tagless {
  readonly element: OpenElement;
  readonly place: Place;
}

export class StartVisitor {
  private readonly walk: Walk;
  private readonly event: FullCursor;
  private readonly tagless = new Map<Name, Tagless>();
  private hasHeadTag = false;
  private hasBegun = false;
  // Of the latest token: its tag, the open element that it stands for if it comes late, and the
  // rules that it matched which have handlers for its content.
  private tag!: StartTag;
  private late: OpenElement | undefined = undefined;
  private contentRules: Rule[] | undefined = undefined;

  constructor(walk: Walk) {
    this.walk = walk;
    this.event = walk.event;
  }

  visit(): Token | undefined {
    const { event, walk } = this;
    if (walk.emptied !== undefined && !event.isRepeated) walk.goOnEmptying();
    this.late = this.contentRules = undefined;
    if (!this.hasBegun) this.begin();
    if (event.isImplied) return this.visitImplied();
    if (!event.isCandidate && !event.lingers && !IS_FOLLOWED[event.name]) return this.passOver();
    const tag = new StartTag(walk.splicer, event);
    this.tag = tag;
    walk.disputes.noteStart(tag, event.lingers);
    walk.handlers = event.isCandidate ? this.match(tag) : NO_HANDLERS;
    if (walk.handlers !== NO_HANDLERS) return new ElementToken(tag, this.opensNothing);
    return this.commit(undefined);
  }

  /** Returns the token of the end of an element that a browser ignores, if a handler waits for that. */
  commit(edits: Edits | undefined): Token | undefined {
    const { event, walk, tag } = this;
    const { editor } = walk;
    const isKept = editor.output.dropDepth === 0 && !edits?.dropsStart;
    if (isKept && tag.isChanged) walk.readings.checkChanges(tag);
    if (isKept && !event.isIgnored && walk.seesAll)
      walk.readings.keepTag(tag.name, tag.namespace, tag.start);
    if (this.late !== undefined) return this.openLate(this.late, edits);
    if (this.opensNothing) return this.editIgnored(edits);
    const isPlain = edits === undefined && this.contentRules === undefined;
    if (tag.canHaveContent && (!isPlain || event.lingers || IS_FOLLOWED[tag.name])) {
      this.open(new OpenElement(tag, event.number, event.slot, editor.output.dropDepth > 0), edits);
      return undefined;
    }
    editor.editTag(tag, edits);
    if (!isKept && tag.is(Name.Meta) && event.isCandidate) this.keepEncoding();
    if (edits !== undefined) editor.writeAfter(tag.end, edits);
    else if (tag.canHaveContent && tag.is(tag.name)) editor.implied.countMarker(tag.name, 1);
    return undefined;
  }

  /** For an element without content. */
  commitEnd(edits: Edits): void {
    this.walk.editor.writeAfter(this.tag.end, edits);
  }

  private get opensNothing(): boolean {
    return this.event.isIgnored || this.event.isRepeated;
  }

  /** The first stop of a page is its `html`. */
  private begin(): void {
    const { contextName, isXhtml } = this.walk.splicer.settings;
    const isPage = this.event.name === Name.Html && !this.opensNothing;
    this.hasBegun = true;
    this.walk.readings.isGuessedFragment =
      !isPage && contextName === '' && !isXhtml && this.walk.program.rules.length > 0;
  }

  private passOver(): undefined {
    const { name, namespace, kind, isForeign, start } = this.event;
    const { editor, readings } = this.walk;
    if (editor.output.dropDepth === 0) readings.keepTag(name, namespace, start);
    if (kind === Kind.StartTag && !isForeign) editor.implied.countMarker(name, 1);
    return undefined;
  }

  /** Returns the element handlers of the rules that it matches. */
  private match(tag: StartTag): readonly Handler[] {
    const { event } = this;
    const { matcher, content, program } = this.walk;
    const { clues } = event;
    const rules = program.rulesFor(clues);
    const place = tag.isOutermost ? this.placeOutermost(tag) : event;
    let handlers = NO_HANDLERS;
    if (place === undefined || (clues === 0 && this.late === undefined)) return handlers;
    matcher.turnTo(tag, place);
    for (let index = 0; index < rules.length; index++) {
      const rule = rules[index];
      const mayHold = tag.canHaveContent && content.awaits(rule);
      if ((!mayHold && rule.element.length === 0) || !matcher.matches(rule)) continue;
      if (rule.element.length > 0)
        handlers = handlers === NO_HANDLERS ? rule.element : [...handlers, ...rule.element];
      if (!mayHold) continue;
      this.contentRules ??= [];
      append(this.contentRules, rule);
    }
    if (this.late !== undefined) matcher.reenter();
    else if (!this.opensNothing && matcher.enter(event, false)) event.awaitEnd();
    if (!tag.canHaveContent) matcher.leave(event.number);
    return handlers;
  }

  /** The first tag of each stands for its element, if that is open. A second `head` has no place. */
  private placeOutermost(tag: StartTag): Place | undefined {
    const { event, walk } = this;
    walk.editor.implied.isDocument = true;
    if (tag.name === Name.Head && this.hasHeadTag) return undefined;
    this.hasHeadTag ||= tag.name === Name.Head;
    const tagless = walk.open.within & Within.Template ? undefined : this.tagless.get(tag.name);
    if (tagless === undefined || tagless.element.isEnded) return event;
    this.tagless.delete(tag.name);
    this.late = tagless.element;
    tag.canHaveContent = true;
    return tagless.place;
  }

  /** It reaches no handler, but counts for selectors, and an edit beside it may need its tag. */
  private visitImplied(): undefined {
    const { event, walk } = this;
    const { editor, matcher, program } = walk;
    const unclosed = event.isCopy ? editor.implied.unclosedAt(event.slot) : undefined;
    const tag = unclosed?.tag ?? new StartTag(walk.splicer, event);
    const { number, depth, index, clues } = event;
    if (unclosed !== undefined && (clues & program.cluesOfParts) !== 0)
      walk.splicer.reader.budget.repeat(tag.end - tag.start, COPIES);
    matcher.turnTo(tag, event);
    matcher.enter(event, true);
    // This is `</br>`, which stands for a start tag.
    if (event.kind !== Kind.StartTag) return void matcher.leave(number);
    const element = new OpenElement(tag, number, event.slot, editor.output.dropDepth > 0);
    if (unclosed === undefined) tag.save(false);
    element.unclosed = unclosed;
    if (unclosed?.isRemoved || tag.newName !== undefined) {
      element.edits = new Edits();
      element.edits.dropsStart = element.edits.dropsEnd = unclosed?.isRemoved === true;
    }
    if (tag.isOutermost)
      this.tagless.set(tag.name, { element, place: { number, depth, index, clues } });
    editor.imply(element, walk.start);
    event.awaitEnd();
    walk.open.push(element);
    return undefined;
  }

  private open(element: OpenElement, edits: Edits | undefined): void {
    const { tag } = element;
    const { editor, open, forms, readings } = this.walk;
    element.edits = edits;
    this.event.awaitEnd();
    forms.enter(element);
    editor.editTag(tag, edits);
    if (tag.is(tag.name)) editor.implied.countMarker(tag.name, 1);
    editor.enter(element);
    // A browser copies an unclosed formatting element, and takes open blocks out of one.
    const mayBeWritten = (tag.traits & Trait.Formatting) | (open.within & Within.Dropping);
    tag.save(mayBeWritten !== 0 && this.event.lingers);
    open.push(element);
    readings.enter(element);
    this.holdContentRules(element);
  }

  private openLate(element: OpenElement, edits: Edits | undefined): undefined {
    const { tag } = this;
    const { editor, open } = this.walk;
    element.tag = tag;
    element.edits = edits;
    editor.editTag(tag, edits);
    editor.enter(element);
    tag.save(false);
    open.spreadEffects(element);
    this.holdContentRules(element);
    return undefined;
  }

  private editIgnored(given: Edits | undefined): Token | undefined {
    const { tag, event, walk } = this;
    const { editor } = walk;
    let edits = given;
    if (
      event.isIgnored &&
      (walk.readings.mayHeed(tag.name, true) || walk.forms.wouldHeed(tag.name))
    ) {
      edits ??= new Edits();
      edits.dropsStart = true;
    }
    // The attributes of a second `html` or `body` tag count wherever it stands.
    if (
      event.isRepeated &&
      editor.output.dropDepth > 0 &&
      !edits?.dropsStart &&
      tag.attributes.count > 0
    )
      editor.output.writeTag(tag);
    editor.editTag(tag, edits);
    if (edits === undefined) return undefined;
    // In `a<head>` the head is over, but what a program adds to it must not be lost.
    if (tag.is(Name.Head)) {
      edits.after = [...edits.after, ...edits.appended.toReversed(), ...edits.prepended];
      edits.appended = NO_PIECES;
    }
    if (edits.onEndTag === undefined) return void this.commitEnd(edits);
    walk.handlers = [edits.onEndTag];
    return new EndTagToken(tag.shownName, edits, false);
  }

  /** Without the `meta` that declares it, a page would be read in another encoding. */
  private keepEncoding(): void {
    const { splicer, editor } = this.walk;
    const encoding = encodingOfMeta(this.event.attributes);
    if (encoding !== undefined && splicer.losesDeclaration(encoding))
      editor.output.writeAnyway(`<meta charset="${encoding}">`);
  }

  private holdContentRules(element: OpenElement): void {
    element.rules = this.contentRules;
    if (element.rules !== undefined) this.walk.content.set(element.rules, element);
  }
}
