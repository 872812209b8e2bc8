// Reads the encoding of `<?xml … encoding="…"?>`, by the Standard's "get an XML encoding".

import { declaredEncoding } from './decoder.js';

const OPENING = '<?xml';
const ENCODING = /^encoding[\0- ]*=[\0- ]*(["'])([^\0- ]*?)\1/;

export class XmlDeclaration {
  /** No more input can change `encoding`. */
  isOver = false;
  encoding: string | undefined = undefined;
  private source = '';

  write(bytes: Uint8Array): void {
    for (let index = 0; index < bytes.length && !this.isOver; index++) {
      const character = String.fromCharCode(bytes[index]);
      const expected = OPENING[this.source.length] ?? character;
      this.source += character;
      this.isOver = character !== expected || character === '>';
      if (this.isOver) this.read();
    }
  }

  private read(): void {
    const label = ENCODING.exec(this.source.slice(this.source.indexOf('encoding')))?.[2];
    if (label !== undefined) this.encoding = declaredEncoding(label);
  }
}
