import type { AttributeView } from '../kernel/attributes.js';
import type { WantedName } from '../kernel/names.js';
import { detach } from '../text/own-strings.js';
import { StringMap } from '../text/string-map.js';

export type Attributes = Pick<AttributeView, 'count' | 'nameText' | 'source' | 'find'>;

/** The attributes of a tag that may have to be written again once its batch is gone. */
export class SavedAttributes implements Attributes {
  readonly count: number;
  private readonly names: string[] = [];
  private readonly sources: string[] = [];
  private indexes: StringMap<number> | undefined = undefined;

  constructor(from: Attributes) {
    this.count = from.count;
    for (let index = 0; index < from.count; index++) {
      this.names.push(detach(from.nameText(index)));
      this.sources.push(detach(from.source(index)));
    }
  }

  nameText(index: number): string {
    return this.names[index];
  }

  source(index: number): string {
    return this.sources[index];
  }

  find({ text }: Pick<WantedName, 'text'>): number {
    if (this.indexes === undefined) {
      this.indexes = new StringMap();
      for (let index = this.count - 1; index >= 0; index--)
        this.indexes.set(this.names[index], index);
    }
    return this.indexes.get(text) ?? -1;
  }
}

export const NO_ATTRIBUTES = new SavedAttributes({ count: 0 } as Attributes);
