// The output and the messages of one page, kept until its turn comes.

/** The terminal, or a recording. */
export interface Output {
  write(pieces: Iterable<string>): Promise<void>;
  flush(): Promise<void> | undefined;
  complain(message: string, source?: string): void;
  /** Like `complain`, and the command fails. */
  fail(message: string, source?: string): void;
}

export interface Said {
  readonly by: 'write' | 'complain' | 'fail';
  text: string;
}

/** Output can be hundreds of times as long as its page, and many recordings may be waiting. */
const LONGEST = 1024 * 1024;

export class Recording implements Output {
  private readonly said: Said[] = [];
  private length = 0;

  static async play(said: readonly Said[], source: string, output: Output): Promise<void> {
    for (const { by, text } of said) {
      if (by === 'write') await output.write([text]);
      else output[by](text, source);
    }
  }

  async write(pieces: Iterable<string>): Promise<void> {
    const entry: Said = { by: 'write', text: '' };
    this.said.push(entry);
    for (const piece of pieces) {
      this.length += piece.length;
      if (this.length > LONGEST) throw new RangeError('The output is too long to keep');
      entry.text += piece;
    }
  }

  flush(): undefined {}

  complain(text: string): void {
    this.said.push({ by: 'complain', text });
  }

  fail(text: string): void {
    this.said.push({ by: 'fail', text });
  }

  /** Undefined if it was too long. */
  finish(): Said[] | undefined {
    return this.length > LONGEST ? undefined : this.said;
  }
}
