// For a browser, `</body>` and `</html>` end nothing. So if an element is still open there and has
// edits to make at its end, these tags and the comments after them move to the end of the input.

import { tooManyItems } from '../errors.js';
import { detach } from '../kernel/excerpt.js';
import type { Edits, Piece } from './content.js';
import { MAX_HELD_LENGTH, tooLongToHold } from './load.js';
import { escapeInvalid } from './syntax.js';

export class Trailer {
  /** What follows the end of the body, and that of the root. */
  readonly afterBody: Piece[] = [];
  readonly afterRoot: Piece[] = [];
  private length = 0;
  private readonly maxItems: number;

  constructor(maxItems: number) {
    this.maxItems = maxItems;
  }

  add(isAfterRoot: boolean, source: string, edits: Edits | undefined): void {
    const pieces = isAfterRoot ? this.afterRoot : this.afterBody;
    const own = edits?.dropsStart
      ? edits.replacement
      : [{ text: detach(source), isHtml: true, escapeLacking: escapeInvalid }];
    for (const list of [edits?.before, own, edits?.after.reverse()]) {
      for (const piece of list ?? []) {
        pieces.push(piece);
        this.length += piece.text.length;
      }
    }
    if (this.length > MAX_HELD_LENGTH) throw tooLongToHold('comments after the body');
    if (pieces.length > this.maxItems) throw tooManyItems('comments after the body', this.maxItems);
  }
}
