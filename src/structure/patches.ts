// Decides where a `<template for>` puts its content, for trees and for extractors alike. In
// `<p><?start name="a">Wait<?end></p><template for="a">Done</template>`, `Done` replaces `Wait`.
// It hears of instructions, templates and ends in the order of the source.

import type { Budget } from '../budget.js';
import { countBefore } from '../sorted.js';
import { detach } from '../text/own-strings.js';
import { decodeReferences } from '../text/references.js';
import { StringMap } from '../text/string-map.js';

/** Offsets in the source. */
export type Range = [start: number, end: number];

/** The parent of markers. */
interface Holder {
  readonly number: number;
  end: number;
  /** Its `start` instructions that have had no `end`. */
  readonly starts: Marker[];
}

export interface Marker {
  readonly number: number;
  /** What a template replaces. It is empty for `<?marker>`. */
  readonly range: Range;
  /** Its parent, once any template around it has been applied. */
  readonly holder: Holder;
  readonly template: Template | undefined;
  /** The template that took its place. */
  taker: Template | undefined;
  isGone: boolean;
}

interface Template {
  readonly number: number;
  readonly range: Range;
  readonly target: Marker | undefined;
  /** The nearest that stays a template. Markers are found only from within the same one. */
  readonly root: number;
  /** The nearest around it that has a target. */
  readonly outer: Template | undefined;
}

const OPEN = Number.POSITIVE_INFINITY;
const PSEUDO_ATTRIBUTE = /\s*([^\s="']+)\s*=\s*(?:"([^"<]*)"|'([^'<]*)')(?:\s+|$)/y;
const SEARCHES = 'searches for the markers of templates';
/** What is kept of a marker takes as much memory as so many links. */
const ITEMS_PER_MARKER = 4;

/** An instruction's data has attributes only if all of it is written as in XML. */
function nameIn(data: string): string | undefined {
  let name: string | undefined;
  for (PSEUDO_ATTRIBUTE.lastIndex = 0; PSEUDO_ATTRIBUTE.lastIndex < data.length;) {
    const match = PSEUDO_ATTRIBUTE.exec(data);
    if (match === null || (match[1] === 'name' && name !== undefined)) return undefined;
    if (match[1] === 'name') name = detach(decodeReferences(match[2] ?? match[3]));
  }
  return name;
}

/** The template with which something that stands directly in this one moves. */
function carrierOf(template: Template | undefined): Template | undefined {
  return template?.target === undefined ? template?.outer : template;
}

export class Patches {
  /** The number of the body. A template that stands directly in it reaches the head too. */
  body = -1;
  private readonly budget: Budget;
  private readonly markers: Marker[] = [];
  private readonly byName = new StringMap<Set<Marker>>();
  private readonly holders = new Map<number, Holder>();
  private readonly templates: Template[] = [];
  /** All that have a target. */
  private readonly applied: Template[] = [];
  /** By carrier: the parts of the source that have been replaced. They spare other carriers inside. */
  private readonly replaced = new Map<Template | undefined, Range[]>();
  private isMerged = false;

  constructor(budget: Budget) {
    this.budget = budget;
  }

  get hasMarkers(): boolean {
    return this.markers.length > 0;
  }

  addInstruction(number: number, parent: number, at: number, target: string, data: string): void {
    const ended = target === 'end' ? this.holders.get(parent)?.starts.pop() : undefined;
    if (ended !== undefined) ended.range[1] = at;
    if (target !== 'start' && target !== 'marker') return;
    this.budget.hold(ITEMS_PER_MARKER, data.length, 'markers');
    const own = this.holders.get(parent) ?? { number: parent, end: OPEN, starts: [] };
    this.holders.set(parent, own);
    const marker: Marker = {
      number,
      range: [at, target === 'start' ? OPEN : at],
      holder: this.patchNumbered(parent)?.holder ?? own,
      template: this.templates.at(-1),
      taker: undefined,
      isGone: false,
    };
    this.markers.push(marker);
    if (target === 'start') own.starts.push(marker);
    const name = nameIn(data);
    if (name) this.byName.set(name, (this.byName.get(name) ?? new Set()).add(marker));
  }

  /** `name` is its `for`. Returns the marker whose place it takes, if there is one. */
  openTemplate(number: number, parent: number, at: number, name?: string): Marker | undefined {
    const target = name === undefined ? undefined : this.find(name, parent);
    const root = target === undefined ? number : (this.templates.at(-1)?.root ?? 0);
    const template: Template = {
      number,
      range: [at, OPEN],
      target,
      root,
      outer: carrierOf(this.templates.at(-1)),
    };
    this.templates.push(template);
    if (target === undefined) return undefined;
    target.taker = template;
    this.applied.push(template);
    this.replace([target.range[0] + 1, Math.min(target.range[1], at)], carrierOf(target.template));
    return target;
  }

  /** For every template, and for every parent of an instruction. */
  close(element: number, at: number): void {
    if (this.templates.at(-1)?.number === element) (this.templates.pop() as Template).range[1] = at;
    const holder = this.holders.get(element);
    if (holder === undefined) return;
    holder.end = at;
    for (const { range } of holder.starts) range[1] = at;
    this.holders.delete(element);
  }

  /** At the end: whether a template has replaced what the source has at this offset. */
  isReplaced(at: number): boolean {
    const { applied, replaced } = this;
    if (!this.isMerged)
      for (const [carrier, ranges] of replaced) replaced.set(carrier, merged(ranges));
    this.isMerged = true;
    let carrier: Template | undefined =
      applied[countBefore(applied.length, (index) => applied[index].range[0] < at) - 1];
    for (; carrier !== undefined && at >= carrier.range[1]; carrier = carrier.outer)
      this.budget.repeat(1, SEARCHES);
    const ranges = replaced.get(carrier) ?? [];
    return at < ranges[countBefore(ranges.length, (index) => ranges[index][0] <= at) - 1]?.[1];
  }

  /** The target of the innermost template, if that has this number. */
  private patchNumbered(number: number): Marker | undefined {
    const template = this.templates.at(-1);
    return template?.number === number ? template.target : undefined;
  }

  /** The first that is free among the descendants of the template's parent. */
  private find(name: string, parent: number): Marker | undefined {
    const scope = this.patchNumbered(parent)?.holder ?? { number: parent, end: OPEN };
    const root = this.templates.at(-1)?.root ?? 0;
    const named = this.byName.get(name);
    for (const marker of named ?? []) {
      this.budget.repeat(1, SEARCHES);
      if (marker.isGone || marker.taker !== undefined) named?.delete(marker);
      else if (
        (marker.template?.root ?? 0) === root &&
        this.isInside(marker, scope) &&
        !this.holdsOpenPatch(marker)
      )
        return marker;
    }
    return undefined;
  }

  /** A template does not replace the place that it is itself being written to. */
  private holdsOpenPatch({ range }: Marker): boolean {
    let place = carrierOf(this.templates.at(-1))?.target;
    for (; place !== undefined; place = carrierOf(place.template)?.target) {
      this.budget.repeat(1, SEARCHES);
      if (range[0] < place.range[0] && place.range[0] < range[1]) return true;
    }
    return false;
  }

  private isInside(marker: Marker, { number, end }: Omit<Holder, 'starts'>): boolean {
    if (number === this.body) return marker.holder.number !== 0;
    for (let place: Marker | undefined = marker; place; place = place.template?.target) {
      this.budget.repeat(1, SEARCHES);
      if (place.number > number && place.range[0] < end) return true;
    }
    return false;
  }

  /** What earlier templates have put inside the range goes with it. */
  private replace(firstRange: Range, firstCarrier: Template | undefined): void {
    const { markers, replaced } = this;
    const pending = [[firstRange, firstCarrier] as const];
    for (const [range, carrier] of pending) {
      if (!replaced.get(carrier)?.push(range)) replaced.set(carrier, [range]);
      let index = countBefore(markers.length, (place) => markers[place].range[0] < range[0]);
      for (; markers[index]?.range[0] < range[1]; index++) {
        const marker = markers[index];
        this.budget.repeat(1, SEARCHES);
        if (marker.isGone || carrierOf(marker.template) !== carrier) continue;
        marker.isGone = true;
        if (marker.taker !== undefined) pending.push([marker.taker.range, marker.taker]);
      }
    }
  }
}

/** In order, and without overlaps. */
function merged(ranges: Range[]): Range[] {
  const all: Range[] = [];
  for (const [start, end] of ranges.sort((first, second) => first[0] - second[0])) {
    const last = all.at(-1);
    if (last !== undefined && start <= last[1]) last[1] = Math.max(last[1], end);
    else all.push([start, end]);
  }
  return all;
}
