import type { EncodingChoice } from 'taglex';
import sample from '../../examples/sample.html';
import { acceptDrops } from './drops.js';
import { Editor } from './editor.js';
import { byId } from './elements.js';
import type { Content, Reading } from './reader.js';
import { formatCount, formatSize } from './strings.js';
import { Latest, messageOf, runInWorker } from './tasks.js';

export interface Loaded {
  content: Content;
  reading: Reading;
}

/** The page and its workers each hold copies of the input, and a tab has only a few gigabytes. */
const LARGEST_FILE = 100e6;
const TYPED = 'Your HTML';

const REASONS: Record<EncodingChoice['source'], string> = {
  bom: 'by its byte-order mark',
  option: 'as chosen',
  header: 'by its type',
  document: 'as it declares',
  default: 'by default',
};

function summaryOf(name: string, { size, encoding, tokenCount }: Reading): string {
  if (size === 0) return `${name} is empty.`;
  const decoding = encoding ? [`${encoding.name} ${REASONS[encoding.source]}`] : [];
  const facts = [formatSize(size), ...decoding, formatCount(tokenCount, 'token')];
  return `${name}: ${facts.join(', ')}`;
}

/** Takes HTML that is typed, pasted, chosen or dropped. */
export class InputPanel {
  readonly #editor = new Editor((text) => this.#load(TYPED, text));
  readonly #encoding = byId<HTMLSelectElement>('encoding');
  readonly #work = new Latest();
  readonly #onChange: (loaded: Loaded | undefined) => void;

  /** `onChange` gets nothing for an input that could not be read. */
  constructor(onChange: (loaded: Loaded | undefined) => void) {
    this.#onChange = onChange;
    const chooser = byId<HTMLInputElement>('file');
    chooser.onchange = () => {
      const [file] = chooser.files ?? [];
      if (file !== undefined) this.#open(file);
      // Otherwise the same file could not be chosen twice.
      chooser.value = '';
    };
    byId('open').onclick = () => chooser.click();
    byId('sample').onclick = () => this.useSample();
    byId('clear').onclick = () => {
      this.#replace(TYPED, '');
      this.#editor.focus();
    };
    acceptDrops({
      onFile: (file) => this.#open(file),
      onFolder: (name) => {
        this.#begin(false);
        this.#fail(name, 'It is a folder. Drop one of its files.', false);
      },
    });
  }

  useSample(): void {
    this.#replace('The sample', sample);
  }

  #replace(name: string, text: string): void {
    this.#editor.show(text);
    this.#load(name, text);
  }

  #open(file: File): void {
    this.#encoding.value = '';
    this.#encoding.onchange = () => this.#load(file.name, file);
    this.#load(file.name, file);
  }

  #begin(isFile: boolean): AbortSignal {
    byId('encoding-field').hidden = !isFile;
    byId('input').ariaBusy = 'true';
    return this.#work.restart();
  }

  async #load(name: string, input: string | File): Promise<void> {
    const isFile = typeof input !== 'string';
    const signal = this.#begin(isFile);
    if (isFile) byId('summary').textContent = `Reading ${name}…`;
    try {
      const content = isFile ? await this.#contentOf(input) : { html: input, options: {} };
      const reading = await runInWorker<Reading>('reader.js', content, signal);
      if (isFile) this.#editor.show(reading.text);
      this.#finish(summaryOf(name, reading), reading.warnings, { content, reading });
    } catch (error) {
      if (!signal.aborted) this.#fail(name, messageOf(error), !isFile);
    }
  }

  async #contentOf(file: File): Promise<Content> {
    if (file.size > LARGEST_FILE) {
      throw new Error(`This page takes files of up to ${formatSize(LARGEST_FILE)}.`);
    }
    const options = { contentType: file.type, encoding: this.#encoding.value || undefined };
    return { html: await file.arrayBuffer(), options };
  }

  #fail(name: string, reason: string, isTyped: boolean): void {
    if (isTyped) this.#editor.unlock();
    else this.#editor.show('');
    this.#finish(`${name} was not read.`, [reason], undefined);
  }

  #finish(summary: string, problems: string[], loaded: Loaded | undefined): void {
    byId('summary').textContent = summary;
    byId('input-problem').textContent = problems.join(' ');
    byId('input').ariaBusy = 'false';
    this.#onChange(loaded);
  }
}
