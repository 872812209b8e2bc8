// The blocks that the stack and the list of active formatting elements are made of.
//
// A missing entry is the address zero, where 64 bytes are free. Its `rank` and its `markers` are never
// written, and so read as lower than any real ones. Stores to its links do no harm. Both spare a branch.

export const ENTRY_SIZE = 64;

@unmanaged
export class OpenElement {
  // The ranks of the nearest such entries at or below this one, in the order of their `Trait` bits.
  scopeRank: i32;
  itemScopeRank: i32;
  specialRank: i32;
  htmlRank: i32;
  /** Grows upwards. A formatting element that was moved onto a block shares the block's rank. */
  rank: i32;
  /** The address that holds the topmost element of this name and namespace. */
  key: usize;
  traits: i32;
  /** The head of its end event. */
  head: i32;
  node: i32;
  /** `Want.Content` and `Want.End`, as far as they hold for it. */
  wants: u16;
  /** Of a template: the insertion mode of its content. */
  mode: u16;
  below: OpenElement;
  /** Popped entries stay linked above the current one, to be used again. */
  above: OpenElement;
  namesakeBelow: OpenElement;
  /** Valid unless this one is the topmost. */
  namesakeAbove: OpenElement;
  formatting: FormattingEntry;
  /** The last in a ring of removed elements, linked by `below`, whose end events follow this one's. */
  removed: OpenElement;
}

@unmanaged
export class FormattingEntry {
  /** Stands for its attributes, unless `tag` is set. */
  signature: u64;
  /** The address of its start tag, while the signature has not been worked out. */
  tag: usize;
  name: i32;
  /** One more than the markers that come before it. */
  markers: i32;
  /** The node that its copies are made of. */
  original: i32;
  /** Its place on the stack, while it has one. */
  open: OpenElement;
  previous: FormattingEntry;
  next: FormattingEntry;
  previousNamesake: FormattingEntry;
  nextNamesake: FormattingEntry;
  /** The address that holds the latest entry like this one. Set once its name has four entries. */
  group: usize;
  previousAlike: FormattingEntry;
  /** The length of its start tag. */
  length: i32;
}

export const NO_ELEMENT = changetype<OpenElement>(0);
export const NO_ENTRY = changetype<FormattingEntry>(0);
