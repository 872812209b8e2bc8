// The insertion mode "in template", and the template's own tags.

import { Document } from 'domhandler';
import { Name } from '../../../assembly/names.js';
import type { Builder, InsertionMode } from '../builder.js';
import { TRAITS, Trait } from '../traits.js';
import { inBody } from './in-body.js';
import { insertMetadata } from './in-head.js';
import { inColumnGroup, inTable, isTablePart } from './in-table.js';
import { inRow, inTableBody } from './in-table-body.js';
import { resetInsertionMode } from './reset.js';

export function openTemplate(builder: Builder): void {
  const template = builder.insertElement(Name.Template);
  template.container = new Document([]);
  builder.lists.append(template.element, template.container);
  builder.formatting.pushMarker();
  builder.framesetOk = false;
  builder.templateModes.push(builder.switchTo(inTemplate));
}

export function closeTemplate(builder: Builder): void {
  if (!builder.stack.has(Name.Template)) return;
  builder.stack.popThrough(Name.Template);
  builder.formatting.clearToLastMarker();
  builder.templateModes.pop();
  resetInsertionMode(builder);
}

function modeOfContent(firstTag: Name): InsertionMode {
  if (firstTag === Name.Col) return inColumnGroup;
  if (firstTag === Name.Tr) return inTableBody;
  if (firstTag === Name.Td || firstTag === Name.Th) return inRow;
  return isTablePart(firstTag) ? inTable : inBody;
}

export const inTemplate: InsertionMode = {
  text(builder, data) {
    inBody.text(builder, data);
  },

  startTag(builder, name) {
    if ((TRAITS[name] & Trait.Metadata) !== 0) {
      insertMetadata(builder, name);
      return;
    }
    const mode = builder.switchTo(modeOfContent(name));
    builder.templateModes[builder.templateModes.length - 1] = mode;
    mode.startTag(builder, name);
  },

  endTag(builder, name) {
    if (name === Name.Template) closeTemplate(builder);
  },
};
