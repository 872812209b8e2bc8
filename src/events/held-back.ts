// Nearly every page has whitespace around `</head>` and `</body>`, and a browser places it out of
// source order: after the head that a later script joins, and in the body that a comment has left.
// So the end of the head, the whitespace after it and the comments after the body wait a moment.

export type Span = readonly [start: number, end: number];

export interface HeldEvent {
  readonly span: Span;
  readonly emit: () => void;
  /** A comment that waits for the end of the root, and not just of the body. */
  readonly isAfterRoot: boolean;
}

/** Past this many characters they come in source order, so that a stream holds little. */
const MAX_HELD = 256 * 1024;
/** What an event costs beside its text. */
const OVERHEAD = 64;

export class HeldBack {
  private readonly events: HeldEvent[] = [];
  private next = 0;
  private size = 0;

  get isEmpty(): boolean {
    return this.events.length === 0;
  }

  hasRoomFor([start, end]: Span): boolean {
    return this.size + end - start < MAX_HELD;
  }

  add(event: HeldEvent): void {
    this.events.push(event);
    this.size += event.span[1] - event.span[0] + OVERHEAD;
  }

  /** The first that waits. With `insideRoot`, none that belongs after the root. */
  take(insideRoot: boolean): HeldEvent | undefined {
    const event = this.events.at(this.next);
    if (event === undefined || (insideRoot && event.isAfterRoot)) return undefined;
    if (++this.next === this.events.length) this.events.length = this.next = this.size = 0;
    return event;
  }
}
