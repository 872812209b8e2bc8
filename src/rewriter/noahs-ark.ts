// Follows the Noah's Ark clause: of the open formatting elements that are alike, a browser lists only
// the last three, and copies no others. An edit can change which are alike.

import { nameOf } from '../kernel/records.js';
import { StringMap } from '../text/string-map.js';
import { TextBuilder } from '../text/text-builder.js';
import type { CopyAllowance } from './load.js';
import type { OpenElement } from './open-element.js';
import type { Attributes } from './source-attributes.js';

const MAX_ALIKE = 3;

/** The open formatting elements of one name. */
class Namesakes {
  readonly elements: OpenElement[] = [];
  alteredCount = 0;
  outermostUnlisted: OpenElement | undefined = undefined;
}

export class NoahsArk {
  /**
   * The output may have other elements listed than the source. Until all are closed, each gets its
   * end tag, so that the list no longer matters.
   */
  isUpset = false;
  private readonly copies: CopyAllowance;
  private readonly byName: (Namesakes | undefined)[] = [];
  private readonly listedAlike = new StringMap<OpenElement[]>();
  private openCount = 0;
  private crowdedNameCount = 0;

  constructor(copies: CopyAllowance) {
    this.copies = copies;
  }

  /** The next formatting element may push one off the list, so none may be passed over. */
  get isCrowded(): boolean {
    return this.crowdedNameCount > 0;
  }

  outermostUnlisted(head: number): OpenElement | undefined {
    return this.byName[nameOf(head)]?.outermostUnlisted;
  }

  enter(element: OpenElement, markerDepth: number): void {
    const name = nameOf(element.tag.head);
    this.byName[name] ??= new Namesakes();
    const namesakes = this.byName[name];
    const { elements } = namesakes;
    element.markerDepth = markerDepth;
    this.openCount++;
    if (element.isAltered) namesakes.alteredCount++;
    const count = elements.push(element);
    if (count === MAX_ALIKE) this.crowdedNameCount++;
    if (count <= MAX_ALIKE || elements[count - 1 - MAX_ALIKE].markerDepth !== markerDepth) return;
    if (namesakes.alteredCount > 0) this.isUpset = true;
    for (let index = count - 1 - MAX_ALIKE; index < count; index++)
      this.group(elements[index], namesakes, element.tag.start);
  }

  leave(element: OpenElement): void {
    const namesakes = this.byName[nameOf(element.tag.head)] as Namesakes;
    if (namesakes.elements.length === MAX_ALIKE) this.crowdedNameCount--;
    namesakes.elements.pop();
    this.ungroup(element);
    if (element.isAltered) namesakes.alteredCount--;
    if (element === namesakes.outermostUnlisted) namesakes.outermostUnlisted = undefined;
    if (--this.openCount === 0) this.isUpset = false;
  }

  private group(element: OpenElement, namesakes: Namesakes, position: number): void {
    if (element.likeness !== undefined) return;
    if (element.listed !== undefined) this.copies.spend(element.listed.tag, position);
    element.likeness = likenessOf(element);
    const alike = (this.listedAlike.get(element.likeness) ?? []).filter(({ isEnded }) => !isEnded);
    this.listedAlike.set(element.likeness, alike);
    if (alike.push(element) <= MAX_ALIKE) return;
    const oldest = alike.shift() as OpenElement;
    oldest.isUnlisted = true;
    if (oldest.number < (namesakes.outermostUnlisted?.number ?? Number.POSITIVE_INFINITY))
      namesakes.outermostUnlisted = oldest;
  }

  private ungroup(element: OpenElement): void {
    const { likeness } = element;
    if (likeness === undefined) return;
    const alike = this.listedAlike.get(likeness);
    if (alike?.at(-1) === element) alike.pop();
    if (alike?.length === 0) this.listedAlike.delete(likeness);
  }
}

function likenessOf({ tag, markerDepth }: OpenElement): string {
  const likeness = new TextBuilder();
  likeness.append(`${markerDepth} ${tag.name}`);
  for (const name of distinctNames(tag.attributes).sort()) {
    const value = tag.valueAt(tag.find(name));
    likeness.append(` ${name} ${value.length} ${value}`);
  }
  return likeness.take();
}

function distinctNames(attributes: Attributes): string[] {
  const names: string[] = [];
  for (let place = 0; place < attributes.count; place++) {
    const name = attributes.nameAt(place);
    if (attributes.find(name) === place) names.push(name);
  }
  return names;
}
