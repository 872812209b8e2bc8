// Many pages have whitespace or comments after `</head>` and `</body>`, and then more that a browser
// puts inside those elements. So that events have the tree's order, these wait: the end of the head
// with the whitespace and comments after it, and the comments after the body.

export type Span = readonly [start: number, end: number];

export interface HeldEvent {
  readonly span: Span;
  readonly emit: () => void;
}

/** Past this many characters they come in source order, so that a stream holds little. */
const MAX_HELD = 256 * 1024;
/** What an event costs beside its text. */
const OVERHEAD = 64;

export class HeldBack {
  private readonly events: HeldEvent[] = [];
  private size = 0;

  hasRoomFor([start, end]: Span): boolean {
    return this.size + end - start < MAX_HELD;
  }

  add(span: Span, emit: () => void): void {
    this.events.push({ span, emit });
    this.size += span[1] - span[0] + OVERHEAD;
  }

  take(): HeldEvent | undefined {
    return this.events.shift();
  }
}
