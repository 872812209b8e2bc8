// An edit can change the encoding in which a page is read: taking a long script away may move a
// `<meta charset>` into the first 1,024 bytes. So the output is searched as the input was.

import { TaglexError } from '../errors.js';
import {
  type Choice,
  choiceAtStart,
  choiceForWhole,
  DeclarationSearch,
  OPENING_LENGTH,
} from '../input/encoding-choice.js';
import type { Reader } from '../input/reader.js';

export class EncodingWatch {
  /** The output's encoding is known to be the input's. */
  isOver = false;
  private readonly reader: Reader;
  private readonly opening: number[] = [];
  private search: DeclarationSearch | undefined = undefined;
  private firstEdit = Number.POSITIVE_INFINITY;
  private hasLostDeclaration = false;

  constructor(reader: Reader) {
    this.reader = reader;
  }

  losesDeclaration(encoding: string, isClosed: boolean): boolean {
    const choice = this.reader.encodingChoice(isClosed);
    if (this.hasLostDeclaration || choice?.source !== 'document') return false;
    this.hasLostDeclaration = choice.name === encoding;
    return this.hasLostDeclaration;
  }

  /** For each part of the output, before it goes out. */
  check(output: Uint8Array, firstEdit: number, isClosed: boolean, isLast: boolean): void {
    if (this.isOver) return;
    const { opening, reader } = this;
    this.firstEdit = Math.min(this.firstEdit, firstEdit);
    const isEdited = this.firstEdit < Number.POSITIVE_INFINITY;
    this.isOver = isLast && !isEdited;
    if (this.isOver) return;
    const input = reader.encodingChoice(isClosed);
    this.isOver =
      input !== undefined && (input.source === 'bom' || (isEdited && input.end < this.firstEdit));
    if (this.isOver) return void this.search?.close();
    const choice =
      isLast && opening.length === 0
        ? choiceForWhole(output, reader.settings)
        : this.choiceSoFar(output, isLast);
    if (input === undefined || choice === undefined) return;
    this.isOver = true;
    if (choice.name === input.name) return;
    throw new TaglexError(
      'unserializable-token',
      `After this edit a page in ${input.name} would be read as ${choice.name}. ` +
        'Leave its <meta> where it is, or name the encoding in the contentType option.',
    );
  }

  private choiceSoFar(output: Uint8Array, isLast: boolean): Choice | undefined {
    const { opening, reader } = this;
    opening.push(...output.subarray(0, OPENING_LENGTH - opening.length));
    let choice = choiceAtStart(Uint8Array.from(opening), reader.settings);
    if (choice === undefined) {
      this.search ??= new DeclarationSearch(reader.settings);
      this.search.write(output);
      if (isLast || this.search.isOver) choice = this.search.close();
    }
    return opening.length < OPENING_LENGTH && !isLast ? undefined : choice;
  }
}
