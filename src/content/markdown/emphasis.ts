// Puts the markers of emphasis into a finished paragraph. Whether `*` opens or closes depends on the
// characters at both its sides, so a stretch may have to give up a punctuation mark at its edge, as
// in `**Note**:text`. One that Markdown cannot express stays plain.

import { Unit, type UnitBuffer } from '../unit-buffer.js';
import { Sort, sortOf } from './characters.js';

export type Marker = '*' | '**' | '~~';

/** Punctuation of ASCII that is never part of a link's or a code span's syntax at that edge. */
const MOVABLE_AT_START = `.,:;?"'(`;
const MOVABLE_AT_END = `.,:;?"'!`;

class Stretch {
  readonly marker: Marker;
  /** Once it is settled, the nearest around it that is kept. */
  outer: Stretch | undefined;
  start: number;
  end = 0;
  isKept = false;
  /** Its opening marker is in one run of stars with another. */
  isJoined = false;
  /** That run also closes a stretch. */
  isMixed = false;

  constructor(marker: Marker, start: number, outer: Stretch | undefined) {
    this.marker = marker;
    this.start = start;
    this.outer = outer;
  }

  get hasStars(): boolean {
    return this.marker !== '~~';
  }
}

export class Emphasis {
  private readonly out: UnitBuffer;
  /** In the order of their starts. */
  private stretches: Stretch[] = [];
  private innermost: Stretch | undefined = undefined;
  /** The markers of the kept stretches, in order, and where each goes. */
  private markers: Marker[] = [];
  private places: number[] = [];

  constructor(out: UnitBuffer) {
    this.out = out;
  }

  get isOpen(): boolean {
    return this.innermost !== undefined;
  }

  open(marker: Marker): void {
    this.innermost = new Stretch(marker, this.out.length, this.innermost);
    this.stretches.push(this.innermost);
  }

  close(end: number): void {
    const stretch = this.innermost as Stretch;
    stretch.end = end;
    this.innermost = stretch.outer;
  }

  /** At the end of a paragraph, with every stretch closed. It also puts in these backslashes. */
  writeMarkers(backslashes: number[]): void {
    if (this.stretches.length + backslashes.length === 0) return;
    let open: Stretch | undefined;
    let closed: Stretch | undefined;
    for (const stretch of this.stretches) {
      while (stretch.outer?.isKept === false) stretch.outer = stretch.outer.outer;
      for (; open !== undefined && open !== stretch.outer; open = open.outer) {
        this.addMarker(open.marker, open.end);
        closed = open;
      }
      if (!this.fitEdges(stretch) || !this.fitsNeighbours(stretch, closed)) continue;
      stretch.isKept = true;
      this.addMarker(stretch.marker, stretch.start);
      open = stretch;
    }
    for (; open !== undefined; open = open.outer) this.addMarker(open.marker, open.end);
    if (backslashes.length === 0) this.out.insertAll(this.places, this.markers);
    else this.insertWith(backslashes.splice(0));
    this.stretches = [];
    this.markers = [];
    this.places = [];
  }

  private insertWith(backslashes: number[]): void {
    const places = [...this.places, ...backslashes];
    const order = [...places.keys()].sort((first, second) => places[first] - places[second]);
    this.out.insertAll(
      order.map((index) => places[index]),
      order.map((index) => this.markers[index] ?? '\\'),
    );
  }

  private addMarker(marker: Marker, place: number): void {
    this.markers.push(marker);
    this.places.push(place);
  }

  private sortAt(place: number): Sort {
    const { out } = this;
    return place < 0 || place >= out.length ? Sort.Space : sortOf(out.units[place]);
  }

  /** Whether the character at `place` lets a marker beside it have punctuation on its other side. */
  private isBoundary(place: number): boolean {
    const sort = this.sortAt(place);
    return sort === Sort.Space || sort === Sort.Punctuation;
  }

  private isEdge(inside: number, outside: number): boolean {
    const sort = this.sortAt(inside);
    return sort === Sort.Letter || (sort !== Sort.Space && this.isBoundary(outside));
  }

  private isMovable(place: number, ascii: string): boolean {
    const { units } = this.out;
    const unit = units[place];
    if (unit >= Unit.FirstNonAscii) return sortOf(unit) === Sort.Punctuation;
    return ascii.includes(String.fromCharCode(unit)) && units[place - 1] !== Unit.Backslash;
  }

  /** The space at the end of a line's prefix is not. */
  private isSpaceAfterWord(place: number): boolean {
    return this.sortAt(place) === Sort.Space && this.sortAt(place - 1) === Sort.Letter;
  }

  private fitEdges(stretch: Stretch): boolean {
    let start = Math.max(stretch.start, stretch.outer?.start ?? 0);
    let end = Math.min(stretch.end, stretch.outer?.end ?? stretch.end);
    if (!this.isEdge(start, start - 1) && this.isMovable(start, MOVABLE_AT_START))
      start += this.sortAt(start + 1) === Sort.Space ? 2 : 1;
    if (!this.isEdge(end - 1, end) && this.isMovable(end - 1, MOVABLE_AT_END))
      end -= this.isSpaceAfterWord(end - 2) ? 2 : 1;
    stretch.start = start;
    stretch.end = end;
    return start < end && this.isEdge(start, start - 1) && this.isEdge(end - 1, end);
  }

  /** `closed` is the stretch that ended last. */
  private fitsNeighbours(stretch: Stretch, closed: Stretch | undefined): boolean {
    const { start, end, outer } = stretch;
    if (outer !== undefined && outer.hasStars !== stretch.hasStars) {
      // To the outer marker, the inner one is punctuation.
      if (outer.start === start && !this.isBoundary(start - 1)) return false;
      if (outer.end === end && !this.isBoundary(end)) return false;
    }
    if (closed?.end === start && outer?.start !== start) {
      if (closed.marker === stretch.marker) return false;
      if (closed.hasStars && stretch.hasStars) return this.canFollow(stretch);
    }
    const starred = outer?.hasStars ? outer : outer?.outer;
    if (!stretch.hasStars || starred === undefined) return true;
    if (starred === outer && outer.start === start) {
      outer.isJoined = true;
      return !outer.isMixed;
    }
    // A marker that could also close would pair with a run of three.
    return !starred.isJoined || (this.sortAt(start - 1) === Sort.Space && outer?.start !== start);
  }

  /** One run of three stars can close a stretch and open the next. */
  private canFollow(stretch: Stretch): boolean {
    const { start } = stretch;
    const closesTwo = this.places.at(-2) === start && this.markers.at(-2) !== '~~';
    const sort = this.sortAt(start);
    stretch.isJoined = stretch.isMixed = true;
    return !closesTwo && sort !== Sort.Unsure && sort === this.sortAt(start - 1);
  }
}
