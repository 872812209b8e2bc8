// A number for each node, zero until it is set. It costs in proportion to its use: a query that
// touches a few nodes of a large page makes no array for them all.

/** An entry of a `Map` takes about as long as clearing this many nodes of an array. */
const NODES_PER_ENTRY = 1024;
const FEW_ENTRIES = 4;

type Storage = new (length: number) => Uint8Array | Int32Array;

export class NodeTable {
  private readonly count: number;
  private readonly Storage: Storage;
  private few: Map<number, number> | undefined = undefined;
  private all: Uint8Array | Int32Array | undefined = undefined;

  constructor(count: number, Storage: Storage) {
    this.count = count;
    this.Storage = Storage;
  }

  get(node: number): number {
    return this.all === undefined ? (this.few?.get(node) ?? 0) : this.all[node];
  }

  set(node: number, value: number): void {
    if (this.all === undefined) this.setAmongFew(node, value);
    else this.all[node] = value;
  }

  private setAmongFew(node: number, value: number): void {
    this.few ??= new Map();
    if (this.few.set(node, value).size <= FEW_ENTRIES + this.count / NODES_PER_ENTRY) return;
    this.all = new this.Storage(this.count);
    for (const [known, itsValue] of this.few) this.all[known] = itsValue;
    this.few = undefined;
  }
}
