// The insertion modes "in table body", "in row" and "in cell".

import { Name } from '../../../assembly/names.js';
import type { Builder, InsertionMode } from '../builder.js';
import { TRAITS, Trait } from '../traits.js';
import { inBody } from './in-body.js';
import {
  clearStackBackTo,
  closeTablePart,
  inTable,
  isStructuralEndTag,
  isTablePart,
  textInTable,
} from './in-table.js';

const ROW_GROUPS = [Name.Tbody, Name.Thead, Name.Tfoot];
const CELLS = [Name.Td, Name.Th];

function isCell(name: Name): boolean {
  return name === Name.Td || name === Name.Th;
}

function closeRowGroup(builder: Builder): boolean {
  return closeTablePart(builder, builder.stack.topmostOf(ROW_GROUPS), inTable);
}

function closeRow(builder: Builder): boolean {
  return closeTablePart(builder, Name.Tr, inTableBody);
}

function closeCell(builder: Builder): boolean {
  return closeTablePart(builder, builder.stack.topmostOf(CELLS), inRow);
}

export const inTableBody: InsertionMode = {
  text: textInTable,

  startTag(builder, name) {
    if (name === Name.Tr || isCell(name)) {
      clearStackBackTo(builder, builder.stack.topmostOf(ROW_GROUPS));
      builder.mode = inRow;
      if (name === Name.Tr) {
        builder.insertElement(name);
      } else {
        builder.insertImplied(Name.Tr);
        inRow.startTag(builder, name);
      }
    } else if (!isTablePart(name) || closeRowGroup(builder)) {
      inTable.startTag(builder, name);
    }
  },

  endTag(builder, name) {
    if (ROW_GROUPS.includes(name)) closeTablePart(builder, name, inTable);
    else if (name !== Name.Table || closeRowGroup(builder)) inTable.endTag(builder, name);
  },
};

export const inRow: InsertionMode = {
  text: textInTable,

  startTag(builder, name) {
    if (isCell(name)) {
      clearStackBackTo(builder, Name.Tr);
      builder.insertElement(name);
      builder.formatting.pushMarker();
      builder.mode = inCell;
    } else if (!isTablePart(name)) {
      inTable.startTag(builder, name);
    } else if (closeRow(builder)) {
      inTableBody.startTag(builder, name);
    }
  },

  endTag(builder, name) {
    if (name === Name.Tr) {
      closeRow(builder);
    } else if (
      name === Name.Table ||
      (ROW_GROUPS.includes(name) && builder.stack.hasInTableScope(name))
    ) {
      if (closeRow(builder)) inTableBody.endTag(builder, name);
    } else {
      inTable.endTag(builder, name);
    }
  },
};

export const inCell: InsertionMode = {
  text(builder, data) {
    inBody.text(builder, data);
  },

  startTag(builder, name) {
    if (!isTablePart(name)) inBody.startTag(builder, name);
    else if (closeCell(builder)) inRow.startTag(builder, name);
  },

  endTag(builder, name) {
    if (isCell(name)) {
      closeTablePart(builder, name, inRow);
    } else if ((TRAITS[name] & Trait.Fosters) !== 0) {
      if (builder.stack.hasInTableScope(name) && closeCell(builder)) inRow.endTag(builder, name);
    } else if (!isStructuralEndTag(name)) {
      inBody.endTag(builder, name);
    }
  },
};
