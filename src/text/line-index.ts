// Lines and columns of a text that may arrive in pieces. LF, CR LF and CR each end a line.
//
// A bit for each code unit says whether a line starts there, so the index takes an eighth of a byte
// for each, however many lines there are.

/** Both count from 1. Columns count UTF-16 code units, as offsets do. */
export interface Position {
  line: number;
  column: number;
}

const WORD_SHIFT = 5;
const WORD_UNITS = 1 << WORD_SHIFT;
const BLOCK_UNITS = 8 * 1024;
const BLOCK_BYTES = BLOCK_UNITS / 8;
const SLAB_BYTES = 64 * BLOCK_BYTES;
const NO_BITS = /* @__PURE__ */ new Int32Array(0);

let slab: ArrayBuffer | undefined;
let slabUsed = 0;

/** A buffer for each block would cost more than a short page's lines, so blocks share them. */
function allocateBits(): Int32Array {
  if (slab === undefined || slabUsed === SLAB_BYTES) {
    slab = new ArrayBuffer(SLAB_BYTES);
    slabUsed = 0;
  }
  slabUsed += BLOCK_BYTES;
  return new Int32Array(slab, slabUsed - BLOCK_BYTES, BLOCK_UNITS / WORD_UNITS);
}

/** A line's number, and the offset at which it starts. */
interface Line {
  number: number;
  start: number;
}

/** The line is the last that starts before the block. A block within one line has no bits. */
interface Block extends Readonly<Line> {
  bits: Int32Array | undefined;
}

export class LineIndex {
  private readonly blocks: Block[] = [];
  private droppedBlocks = 0;
  /** Those of the block in which the last line starts, and the offset of that block's end. */
  private bits: Int32Array = NO_BITS;
  private bitsEnd = 0;
  private length = 0;
  private endsInReturn = false;
  private readonly last: Line = { number: 1, start: 0 };
  /** Offsets mostly come in order, so each count goes on from the word where the last one ended. */
  private counted: Line & { block: Block | undefined; word: number } = {
    number: 1,
    start: 0,
    block: undefined,
    word: 0,
  };

  append(text: string): void {
    if (text === '') return;
    const { length } = this;
    // Editors do not show a byte-order mark as a column.
    if (length === 0 && text[0] === '\uFEFF') this.last.start = 1;
    if (this.endsInReturn && text[0] === '\n') this.takeBackLine();
    let feed = text.indexOf('\n');
    let carriageReturn = text.indexOf('\r');
    while (feed >= 0 || carriageReturn >= 0) {
      if (carriageReturn >= 0 && (feed < 0 || carriageReturn < feed)) {
        if (carriageReturn + 1 !== feed) this.startLine(length + carriageReturn + 1);
        carriageReturn = text.indexOf('\r', carriageReturn + 1);
      } else {
        this.startLine(length + feed + 1);
        feed = text.indexOf('\n', feed + 1);
      }
    }
    this.length += text.length;
    this.endsInReturn = text.endsWith('\r');
  }

  locate(offset: number): Position {
    const block = this.blockAt(offset);
    const { number, start } = block.bits ? this.lineAt(offset, block, block.bits) : block;
    return { line: number, column: Math.max(offset - start, 0) + 1 };
  }

  /** No earlier offset will be asked for. */
  forgetBefore(offset: number): void {
    const count = Math.floor(offset / BLOCK_UNITS) - this.droppedBlocks;
    this.droppedBlocks += this.blocks.splice(0, count).length;
  }

  private startLine(offset: number): void {
    if (offset >= this.bitsEnd) {
      this.bits = this.blockAt(offset).bits = allocateBits();
      this.bitsEnd = offset - (offset % BLOCK_UNITS) + BLOCK_UNITS;
    }
    this.flip(offset);
    this.last.number++;
    this.last.start = offset;
  }

  /** The CR that ended the last piece was half of a CR LF. */
  private takeBackLine(): void {
    this.flip(this.length);
    this.last.number--;
  }

  private flip(offset: number): void {
    this.bits[(offset & (BLOCK_UNITS - 1)) >> WORD_SHIFT] ^= 1 << (offset & (WORD_UNITS - 1));
  }

  private blockAt(offset: number): Block {
    const { blocks, last } = this;
    const index = Math.floor(offset / BLOCK_UNITS) - this.droppedBlocks;
    while (blocks.length <= index) {
      blocks.push({ number: last.number, start: last.start, bits: undefined });
    }
    return blocks[index];
  }

  private lineAt(offset: number, block: Block, bits: Int32Array): Line {
    const unit = offset & (BLOCK_UNITS - 1);
    const word = unit >> WORD_SHIFT;
    if (this.counted.block !== block || this.counted.word > word) {
      this.counted = { number: block.number, start: block.start, block, word: 0 };
    }
    const { counted } = this;
    const blockStart = offset - unit;
    for (let passed = counted.word; passed < word; passed++) {
      if (bits[passed] !== 0) passLines(counted, bits[passed], blockStart + passed * WORD_UNITS);
    }
    counted.word = word;
    const line = { number: counted.number, start: counted.start };
    const upToOffset = -1 >>> (WORD_UNITS - 1 - (unit % WORD_UNITS));
    passLines(line, bits[word] & upToOffset, blockStart + word * WORD_UNITS);
    return line;
  }
}

/** Moves `line` on to the last that starts in one word, whose first unit is at `offset`. */
function passLines(line: Line, bits: number, offset: number): void {
  if (bits === 0) return;
  line.start = offset + WORD_UNITS - 1 - Math.clz32(bits);
  for (let rest = bits; rest !== 0; rest &= rest - 1) line.number++;
}
