// Standard output, standard error, and the progress line that shares a terminal with them.

import { printable } from '../text/printable.js';
import { withFlagNames } from './arguments.js';
import type { Output } from './recording.js';

/** Short runs show no progress. */
const FIRST_PROGRESS_MS = 500;
const NEXT_PROGRESS_MS = 100;
/** Output is gathered up to this length, since each write is a system call. */
const WRITE_LENGTH = 16 * 1024;
const USUAL_COLUMNS = 80;
const CLEAR_LINE = '\r\x1b[K';

export const enum ExitCode {
  Failure = 1,
  BadCommandLine = 2,
}

export class Terminal implements Output {
  private unwritten = '';
  private status = '';
  private isShown = false;
  private nextProgress = performance.now() + FIRST_PROGRESS_MS;

  constructor() {
    process.stdout.on('error', (error: NodeJS.ErrnoException) => {
      // A reader such as `head` has seen enough.
      if (error.code === 'EPIPE') process.exit();
      this.complain(`Cannot write the output: ${error.message}`);
      process.exit(ExitCode.Failure);
    });
    // The results are still wanted when nobody reads the messages.
    process.stderr.on('error', () => {});
    if (process.stderr.isTTY) setInterval(() => this.showProgress(), NEXT_PROGRESS_MS).unref();
  }

  /** May keep some back until `flush`. A slow reader holds it up, and so holds the input back. */
  async write(pieces: Iterable<string>): Promise<void> {
    for (const piece of pieces) {
      this.unwritten += piece;
      if (this.unwritten.length >= WRITE_LENGTH) await this.flush();
    }
    if (process.stdout.isTTY) await this.flush();
  }

  flush(): Promise<void> | undefined {
    const text = this.unwritten;
    if (text === '') return undefined;
    this.unwritten = '';
    if (process.stdout.isTTY) this.clearProgress();
    return new Promise((resolve) => process.stdout.write(text, (error) => error ?? resolve()));
  }

  complain(message: string, source?: string): void {
    // Where both go to one file, a message comes after the results before it.
    this.flush();
    this.clearProgress();
    const text =
      source === undefined ? withFlagNames(message) : `${source}: ${withFlagNames(message)}`;
    process.stderr.write(`taglex: ${printable(text)}\n`);
  }

  fail(message: string, source?: string): void {
    this.complain(message, source);
    process.exitCode = ExitCode.Failure;
  }

  /** An empty status shows nothing. */
  setStatus(status: string): void {
    this.status = status;
    if (status === '') this.clearProgress();
    // Files are read without a pause in which the timer could fire.
    else if (process.stderr.isTTY) this.showProgress();
  }

  private showProgress(): void {
    if (this.status === '' || performance.now() < this.nextProgress) return;
    this.nextProgress = performance.now() + NEXT_PROGRESS_MS;
    this.isShown = true;
    process.stderr.write(
      CLEAR_LINE + printable(this.status).slice(0, (process.stderr.columns || USUAL_COLUMNS) - 1),
    );
  }

  private clearProgress(): void {
    if (this.isShown) process.stderr.write(CLEAR_LINE);
    this.isShown = false;
  }
}
