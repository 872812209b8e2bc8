// The insertion mode "in template", and the template's own tags.

import { Edit, TagFlag } from '../../layout';
import { traitsOf } from '../../lookup/traits';
import { Name } from '../../names';
import { Trait } from '../../traits';
import { clearToLastMarker, pushMarker } from '../formatting';
import { declaresShadowRoot } from '../host';
import { insertWith } from '../insertion';
import { isOpen, keyOf, topmost, topmostOf } from '../scopes';
import { edit, lastNode, startTagHead } from '../sink';
import { popThrough } from '../stack';
import { barFrameset, Mode, reprocessIn, switchTo, tree, Verdict } from '../tree-state';
import { resetInsertionMode } from './reset';

export function openTemplate(): void {
  const host = tree.current;
  const isRoot = (host.traits & Trait.HostsShadow) !== 0 && declaresShadowRoot(tree.token);
  if (isRoot) host.traits &= ~Trait.HostsShadow;
  const head = startTagHead(Name.Template) | (isRoot ? TagFlag.ShadowRoot : 0);
  insertWith(head, keyOf(Name.Template), traitsOf(Name.Template)).extent = host.node;
  edit(Edit.Template, lastNode(), 0);
  pushMarker();
  barFrameset();
  tree.current.mode = <u16>Mode.InTemplate;
  switchTo(Mode.InTemplate);
}

export function closeTemplate(isOwnTag: bool): void {
  if (!isOpen(Name.Template)) return;
  popThrough(topmost(Name.Template), isOwnTag);
  clearToLastMarker();
  resetInsertionMode();
}

function modeOfContent(firstTag: i32): Mode {
  if (firstTag === Name.Col) return Mode.InColumnGroup;
  if (firstTag === Name.Tr) return Mode.InTableBody;
  if (firstTag === Name.Td || firstTag === Name.Th) return Mode.InRow;
  return (traitsOf(firstTag) & Trait.TablePart) !== 0 ? Mode.InTable : Mode.InBody;
}

export function startTagInTemplate(name: i32): Verdict {
  if ((traitsOf(name) & Trait.Metadata) !== 0) return Verdict.UseBody;
  const mode = modeOfContent(name);
  // The root holds the mode of a template that is the context.
  topmostOf(Name.Template, Name.Html).mode = <u16>mode;
  return reprocessIn(mode);
}
