// "Reset the insertion mode appropriately".

import { Name } from '../../../assembly/names.js';
import type { Builder, InsertionMode } from '../builder.js';
import { beforeHead } from './before-head.js';
import { inFrameset } from './frameset.js';
import { inBody } from './in-body.js';
import { afterHead, inHead } from './in-head.js';
import { inCaption, inColumnGroup, inTable } from './in-table.js';
import { inCell, inRow, inTableBody } from './in-table-body.js';

const DECIDERS = [
  Name.Td,
  Name.Th,
  Name.Tr,
  Name.Tbody,
  Name.Thead,
  Name.Tfoot,
  Name.Caption,
  Name.Colgroup,
  Name.Table,
  Name.Template,
  Name.Head,
  Name.Body,
  Name.Frameset,
  Name.Html,
];

export function resetInsertionMode(builder: Builder): void {
  const name = builder.stack.topmostOf(DECIDERS);
  const { context } = builder;
  if (name !== Name.Html || context === undefined) {
    builder.mode = modeInside(builder, name);
    return;
  }
  // No tag can close the context, so a cell or a head has no rules of its own there.
  const isPlain = context.key === Name.Td || context.key === Name.Th || context.key === Name.Head;
  builder.mode = isPlain ? inBody : modeInside(builder, context.key);
}

function modeInside(builder: Builder, name: Name): InsertionMode {
  switch (name) {
    case Name.Td:
    case Name.Th:
      return inCell;
    case Name.Tr:
      return inRow;
    case Name.Tbody:
    case Name.Thead:
    case Name.Tfoot:
      return inTableBody;
    case Name.Caption:
      return inCaption;
    case Name.Colgroup:
      return inColumnGroup;
    case Name.Table:
      return inTable;
    case Name.Template:
      return builder.templateModes[builder.templateModes.length - 1];
    case Name.Head:
      return inHead;
    case Name.Frameset:
      return inFrameset;
    case Name.Html:
      return builder.head === undefined ? beforeHead : afterHead;
    default:
      return inBody;
  }
}
