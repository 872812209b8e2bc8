// For a browser, `</body>` and `</html>` end nothing. So if an element is still open there and has
// edits to make at its end, these tags and the comments after them move to the end of the input.

import type { Budget } from '../budget.js';
import { detach } from '../text/own-strings.js';
import type { Edits, Piece } from './content.js';
import { escapeInvalid } from './syntax.js';

export class Trailer {
  /** What follows the end of the body, and that of the root. */
  readonly afterBody: Piece[] = [];
  readonly afterRoot: Piece[] = [];
  private readonly budget: Budget;

  constructor(budget: Budget) {
    this.budget = budget;
  }

  add(isAfterRoot: boolean, source: string, edits: Edits | undefined): void {
    const pieces = isAfterRoot ? this.afterRoot : this.afterBody;
    const own = edits?.dropsStart
      ? edits.replacement
      : [{ text: detach(source), isHtml: true, escapeLacking: escapeInvalid }];
    for (const list of [edits?.before, own, edits?.after.toReversed()]) {
      for (const piece of list ?? []) {
        pieces.push(piece);
        this.budget.hold(1, piece.text.length, 'comments after the body');
      }
    }
  }
}
