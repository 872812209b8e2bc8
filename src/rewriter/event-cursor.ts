// Steps through the events of a batch that pass a filter.

import { Kind, TagFlag } from '../../assembly/layout.js';
import type { Batch } from '../kernel/batch.js';
import {
  elementNumberAt,
  endAt,
  findEvent,
  hasFlag,
  headAt,
  kindOf,
  Step,
  startAt,
} from '../kernel/records.js';
import { isOutermost } from './element-kinds.js';

export class EventCursor {
  readonly batch: Batch;
  /** The current event: its place in the batch, its head and its span. */
  current = 0;
  head = 0;
  start = 0;
  end = 0;
  /** Nothing is written past this, since a tag that the input cuts short would swallow it. */
  limit = Number.POSITIVE_INFINITY;
  filter!: Uint8Array;
  maySkip = false;
  /** The place from which to look for the next event. */
  private at = 0;
  /** As far as `outermostEndingHere` has looked. */
  private lastOfEnds = 0;

  constructor(batch: Batch) {
    this.batch = batch;
  }

  beginBatch(): void {
    this.at = this.lastOfEnds = 0;
    this.batch.completeFields();
  }

  /** Returns false at the end of the batch. */
  advance(): boolean {
    const { batch } = this;
    const at = findEvent(batch, this.at, this.filter);
    if (at >= batch.length) return false;
    this.current = at;
    this.at = at + Step.Record;
    this.head = headAt(batch, at);
    this.start = Math.min(startAt(batch, at), this.limit);
    this.end = Math.min(endAt(batch, at), this.limit);
    return true;
  }

  /** Of the next event, whatever the filter. It is undefined at the end of the batch. */
  get nextStart(): number | undefined {
    const { batch, at } = this;
    return at < batch.length ? Math.min(startAt(batch, at), this.limit) : undefined;
  }

  /** For an end event: the number of the last element in the run of ends at its position. */
  outermostEndingHere(): number {
    const { batch, current } = this;
    const position = startAt(batch, current);
    let last = Math.max(current, this.lastOfEnds);
    for (let at = last + Step.Record; at < batch.length; at += Step.Record) {
      if (kindOf(headAt(batch, at)) !== Kind.EndTag || startAt(batch, at) !== position) break;
      last = at;
    }
    this.lastOfEnds = last;
    return elementNumberAt(batch, last);
  }

  /** Makes the current event come again. */
  repeat(): void {
    this.at = this.current;
  }

  /** Most elements need not be followed, since the next event that matters is their own end tag. */
  skipsToOwnEnd(at: number, head: number): boolean {
    const { batch } = this;
    if (!this.maySkip || hasFlag(head, TagFlag.Implied) || isOutermost(head)) return false;
    if (kindOf(head) !== Kind.StartTag) return !hasFlag(head, TagFlag.Repeated);
    this.at = findEvent(batch, this.at, this.filter);
    if (this.at >= batch.length || elementNumberAt(batch, this.at) !== elementNumberAt(batch, at))
      return false;
    if (hasFlag(headAt(batch, this.at), TagFlag.Implied | TagFlag.Early)) return false;
    this.at += Step.Record;
    return true;
  }
}
