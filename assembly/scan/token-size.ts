// The size of a token is that of its source in UTF-8, whatever form the input came in.

import { charsAt, LANES, laneMask } from '../core/characters';
import { recordAt, tokenAt } from '../core/records';
import { state } from '../core/state';
import { Size } from '../layout';
import { isAscii, unitAt } from '../load/window';

const FIRST_THREE_BYTE_UNIT = 0x800;
const SURROGATE_MASK = 0xf800;
const SURROGATES = 0xd800;

/** UTF-8 bytes beyond one a unit, from the start of a token up to `end`. */
export function extraBytes(tokenStart: i32, end: i32): i32 {
  let extra = tokenStart < 0 ? state.droppedExtraBytes : 0;
  if (isAscii(max(tokenStart, 0), end)) return extra;
  for (let position = max(tokenStart, 0); position < end; position += LANES) {
    let nonAscii = i8x16.bitmask(charsAt(position)) & laneMask(end - position);
    for (; nonAscii !== 0; nonAscii &= nonAscii - 1) {
      const unit = unitAt(position + ctz(nonAscii));
      extra +=
        1 + (i32(unit >= FIRST_THREE_BYTE_UNIT) & i32((unit & SURROGATE_MASK) !== SURROGATES));
    }
  }
  return extra;
}

function exceeds(start: i32, end: i32, limit: i32): bool {
  return end - start + extraBytes(start, end) > limit;
}

/** Ends the batch before its first token above `limit`, and leaves `tokenStart` at that token. */
export function cutAtOversizedToken(limit: i32): bool {
  for (let offset = 0; offset < state.tokenBytes; offset += Size.Token) {
    const token = tokenAt(offset);
    if (exceeds(token.start, token.end, limit)) {
      state.tokenStart = token.start;
      return cutBatch();
    }
  }
  return exceeds(state.tokenStart, state.position, limit) && cutBatch();
}

function cutBatch(): bool {
  let end = state.batchStart;
  while (end < state.batchEnd && recordAt(end).start < state.tokenStart) end += Size.Token;
  state.batchEnd = end;
  return true;
}
