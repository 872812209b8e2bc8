// V8 hashes a longer string by its length alone, so a `Map` of many such keys takes quadratic time.
// Here a long key is a path of parts that are short enough to be hashed.

const PART_LENGTH = 16_383;

class Level<Value> {
  /** By the last part of a key. */
  readonly values = new Map<string, Value>();
  deeper: Map<string, Level<Value>> | undefined = undefined;
}

/** A `Map` for keys that come from a page. */
export class StringMap<Value> {
  size = 0;
  private root = new Level<Value>();

  get(key: string): Value | undefined {
    if (key.length <= PART_LENGTH) return this.root.values.get(key);
    return this.levelOf(key)?.values.get(lastPart(key));
  }

  has(key: string): boolean {
    return this.levelOf(key)?.values.has(lastPart(key)) ?? false;
  }

  set(key: string, value: Value): void {
    let level = this.root;
    for (let start = 0; start + PART_LENGTH < key.length; start += PART_LENGTH) {
      const part = partAt(key, start);
      level.deeper ??= new Map();
      const next = level.deeper.get(part) ?? new Level<Value>();
      level.deeper.set(part, next);
      level = next;
    }
    this.size -= level.values.size;
    this.size += level.values.set(lastPart(key), value).size;
  }

  delete(key: string): void {
    const above: Level<Value>[] = [];
    let level = this.levelOf(key, above);
    if (!level?.values.delete(lastPart(key))) return;
    this.size--;
    while (above.length > 0 && level.values.size === 0 && !level.deeper?.size) {
      level = above.pop() as Level<Value>;
      level.deeper?.delete(partAt(key, above.length * PART_LENGTH));
    }
  }

  clear(): void {
    if (this.size > 0) this.root = new Level();
    this.size = 0;
  }

  private levelOf(key: string, above?: Level<Value>[]): Level<Value> | undefined {
    let level: Level<Value> | undefined = this.root;
    for (let start = 0; level && start + PART_LENGTH < key.length; start += PART_LENGTH) {
      above?.push(level);
      level = level.deeper?.get(partAt(key, start));
    }
    return level;
  }
}

/** A `Set` for strings that come from a page. */
export class StringSet extends StringMap<true> {
  /** Returns whether the key is new. */
  add(key: string): boolean {
    const { size } = this;
    this.set(key, true);
    return this.size > size;
  }
}

function partAt(key: string, start: number): string {
  return key.slice(start, start + PART_LENGTH);
}

function lastPart(key: string): string {
  return key.length <= PART_LENGTH ? key : key.slice(-(key.length % PART_LENGTH || PART_LENGTH));
}
