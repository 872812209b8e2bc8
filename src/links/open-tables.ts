// Follows table tags just far enough to know when a cell ends.

import { Name } from '../../assembly/names.js';

// biome-ignore format: a list of names
export const TABLE_TAGS: readonly Name[] = [
  Name.Table, Name.Caption, Name.Colgroup, Name.Col, Name.Thead, Name.Tbody, Name.Tfoot, Name.Tr,
  Name.Td, Name.Th,
];

interface Table {
  /** `td`, `th`, `caption`, or `Name.Unknown` between cells. */
  cell: Name;
  section: Name;
}

export class OpenTables {
  private readonly tables: Table[] = [];

  constructor(context: Name) {
    if (context === Name.Unknown || !TABLE_TAGS.includes(context)) return;
    this.startTag(Name.Table);
    this.startTag(context);
  }

  get isInTable(): boolean {
    return this.tables.length > 0;
  }

  /** How many cells are open, one inside the other. */
  get cellDepth(): number {
    const { tables } = this;
    const isBetweenCells = tables.length > 0 && tables[tables.length - 1].cell === Name.Unknown;
    return tables.length - (isBetweenCells ? 1 : 0);
  }

  /** Both return the depth that is left once the tag has closed what it closes. */
  startTag(name: Name): number {
    const { tables } = this;
    if (name === Name.Table) {
      const depth = this.cellDepth;
      // Between cells, a new table takes the open one's place.
      tables[depth] = { cell: Name.Unknown, section: Name.Tbody };
      return depth;
    }
    if (tables.length === 0) return 0;
    const table = tables[tables.length - 1];
    table.cell =
      name === Name.Td || name === Name.Th || name === Name.Caption ? name : Name.Unknown;
    if (name === Name.Thead || name === Name.Tbody || name === Name.Tfoot) table.section = name;
    return tables.length - 1;
  }

  endTag(name: Name): number {
    const { tables } = this;
    if (tables.length === 0) return 0;
    const table = tables[tables.length - 1];
    if (name === Name.Table) {
      tables.pop();
    } else if (name === table.cell) {
      table.cell = Name.Unknown;
    } else if (table.cell !== Name.Caption && (name === Name.Tr || name === table.section)) {
      table.cell = Name.Unknown;
      if (name !== Name.Tr) table.section = Name.Tbody;
    }
    return this.cellDepth;
  }
}
