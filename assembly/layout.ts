// What the kernel and its wrapper agree on: the memory map, the record format and the enums.
// Both compilers read this file, so it holds nothing but `const enum`s.
// docs/architecture.md has a worked dump.

/** A "unit" is a UTF-16 code unit. A "position" counts units from the start of the window. */
export const enum Limit {
  /** Units that one load may add. Half or twice as many measured slower. */
  Load = 16384,
  /** Units of an unfinished token that a slide keeps in the window. */
  Kept = 1024,
  /** The window slides once it holds more than this, so small chunks rarely move it. */
  SlideAfter = 2 * Limit.Kept,
  /** Room for the above, and for vector loads and stores that run past the last unit. */
  Window = Limit.SlideAfter + Limit.Load + 256,
  /** Finished attributes of an unfinished tag that a slide may leave in the kernel. */
  KeptFields = 64,
  /** Records of one kind in a batch. The densest inputs, `<a>x` and `a b c`, take 2 units each. */
  Records = Limit.Window / 2 + Limit.KeptFields,
  /** Known names, and the length of the longest. */
  Names = 512,
  NameLength = 16,
  /** Chromium's limit: with more elements open, a new one becomes the current node's sibling. */
  Depth = 512,
}

/** The record of a token, an event or a node: eight 32-bit words. */
export const enum TokenWord {
  /** The kind, flags and known name: see `Head`. */
  Head,
  /** Positions. `Start` is negative if the token began before the window. */
  Start,
  End,
  /**
   * A range. Tag or doctype: its fields, as byte offsets into the field area. Comment or
   * instruction: its data, counted from `Start`. Copied text: its copy.
   */
  From,
  To,
  /** Length of an unknown tag name or an instruction's target. */
  NameLength,
  /** An event has the number of its element, and a node that of its parent. */
  Node,
  /**
   * An event has the count of block boundaries so far, and an element the offset where it ends. The
   * event of an instruction or of a template's start has the number of its parent, and that of a
   * copy the number of its original. After sifting, any other start has the words up to its end.
   */
  Extent,
  Count,
  /** In the event of a formatting element: a small number that it shares with its copies. */
  Slot = TokenWord.NameLength,
}

/** A change to nodes that have been reported: five 32-bit words. */
export const enum EditWord {
  Kind,
  /** How many nodes there were. */
  Time,
  Node,
  Target,
  Other,
  Count,
}

export const enum Edit {
  /** The element ends at the offset `Target`. */
  End,
  /** The element is a copy of `Target`. */
  Copy,
  /** The node is a second `html` or `body` tag, whose attributes go to `Target`. */
  Merge,
  /** An option of the select `Target`, in the group `Other` or in none. */
  Option,
  OptionEnd,
  /** A template, which may be one that puts its content at a marker. */
  Template,
  /** A `selectedcontent` of the select `Target`. From here on, the kinds can change the order. */
  Display,
  /** A comment after the body, which goes to the end of `Target`. */
  Trail,
  /** The node goes to the end of `Target`. */
  Append,
  /** The node goes before the table `Target` or, if that has no parent, to the end of `Other`. */
  Foster,
  /** The node is too deep, and goes to the end of the parent of `Target`. */
  Flatten,
  /** The element takes the children of `Target`, and becomes its only child. */
  Wrap,
  Remove,
}

/** A field record: an attribute, or a part of a doctype. From `TagStart` on, it holds positions. */
export const enum FieldWord {
  Head,
  /** Where the copy of the value lies, if it has one: see `Copy`. */
  Copy,
  TagStart,
  NameStart,
  NameEnd,
  /** Inside the quotes. An attribute without `=` has both at `NameEnd`. */
  ValueStart,
  ValueEnd,
  Count,
}

/** A start and an end in the scratch space, which is no longer than the window, share a word. */
export const enum Copy {
  StartMask = 0xffff,
  EndShift = 16,
}

export const enum Size {
  Token = TokenWord.Count * 4,
  Field = FieldWord.Count * 4,
  /** One bit a unit. */
  Bitmap = Limit.Window / 8,
  Edit = EditWord.Count * 4,
  ScanState = 128,
  TreeState = 208,
  /** The open SVG and MathML elements that scan/sure.ts can follow. */
  SureStack = 256,
  /** A pointer for each known name, as HTML and as foreign, and for each formatting element. */
  Chains = (2 * Limit.Names + 16) * 4,
  State = Size.ScanState + Size.TreeState + Size.SureStack + Size.Chains,
  /** Reports and edits move to the heap if a batch has more, and the heap grows the memory. */
  Reports = 2 * Limit.Records * Size.Token,
  Edits = (Limit.Load / 4) * Size.Edit,
  Heap = 320 * 1024,
  Vector = 16,
  NameSlots = 32768,
  NameCache = 16384,
  Spelling = 2 * Size.Vector,
  Stamps = 8192,
  References = 65536,
}

/** A job's table of clues, each of which a start tag must meet for some selector to match it. */
export const enum Clues {
  Count = 32,
  /** A clue's needle is this many bytes: text that a value must hold, and last its length. */
  NeedleSize = 16,
  // Byte offsets. First come, by tag name and then by attribute name, the bits of the clues.
  ByAttribute = 4 * Limit.Names,
  Needles = 2 * Clues.ByAttribute,
  /** The bits of those that ask for no attribute. */
  Plain = Clues.Needles + Clues.Count * Clues.NeedleSize,
  /** For prose: the set of the ASCII units that are syntax, as `matchTable` takes it. */
  Syntax = Clues.Plain + Size.Vector,
  End = Clues.Syntax + Size.Vector,
}

/** Byte addresses. The compiler's own constants lie below `State` or above `End`. */
export const enum Area {
  State = 2048,
  TreeState = Area.State + Size.ScanState,
  SureStack = Area.TreeState + Size.TreeState,
  Chains = Area.SureStack + Size.SureStack,
  /** The window, one byte a unit. Units above U+00FF stand as 0xFF. */
  Narrow = Area.State + Size.State,
  LessThanBits = Area.Narrow + Limit.Window,
  QuoteBits = Area.LessThanBits + Size.Bitmap,
  NameEndBits = Area.QuoteBits + Size.Bitmap,
  /** The window as UTF-16, valid only where the narrow byte is not ASCII. */
  Wide = Area.NameEndBits + Size.Bitmap,
  /** For each byte value, a vector of it. */
  Splats = Area.Wide + 2 * Limit.Window,
  /** For each mask of eight bits, the numbers of its clear ones. */
  KeptLanes = Area.Splats + 256 * Size.Vector,
  NameSlots = Area.KeptLanes + 256 * 8,
  Spellings = Area.NameSlots + Size.NameSlots,
  NameLengths = Area.Spellings + Limit.Names * Size.Spelling,
  TagCache = Area.NameLengths + Limit.Names,
  AttributeCache = Area.TagCache + Size.NameCache,
  Stamps = Area.AttributeCache + Size.NameCache,
  /** Two bytes of `Want` for each name, and then the clues. */
  Wants = Area.Stamps + Size.Stamps,
  ClueTable = Area.Wants + 2 * Limit.Names,
  /** One `Trait` word for each name. */
  Traits = Area.ClueTable + Clues.End,
  Unwanted = Area.Traits + 4 * Limit.Names,
  Tokens = Area.Unwanted + Size.Token,
  Fields = Area.Tokens + Limit.Records * Size.Token,
  /** Scratch space, which holds nothing from one call to the next. */
  NarrowOut = Area.Fields + Limit.Records * Size.Field,
  WideOut = Area.NarrowOut + Limit.Window,
  Reports = (Area.WideOut + 2 * Limit.Window + 63) & -64,
  Heap = Area.Reports + Size.Reports,
  Edits = Area.Heap + Size.Heap,
  References = Area.Edits + Size.Edits,
  End = Area.References + Size.References,
}

/** The words at `Area.State` that the wrapper reads. They mirror the start of `State`. */
export const enum StateWord {
  End,
  Position,
  TokenStart,
  TokenBytes,
  FirstField,
  FieldBytes,
  SawInvalidBytes,
  NarrowOutLength,
  WideOutLength,
  Head,
  BatchStart,
  BatchEnd,
  EditsStart,
  EditsEnd,
  HeapTop,
  OpenContent,
  HasByteUnits,
  Allowance,
  Count,
}

/** What a batch holds. */
export const enum Report {
  Tokens,
  /** The starts and ends of elements, and what lies between them, as far as they are wanted. */
  Events,
  Nodes,
}

/** What tells the tokenizer how to read on after a tag. */
export const enum Guide {
  Rules,
  /** That of scan/sure.ts, which may come to be in doubt. */
  Shortcut,
  /** The tag's name alone, as in Chromium's search for the encoding. */
  Names,
}

/** What the kernel asks the wrapper to pass over at the start of a text, once it is decoded. */
export const enum Skip {
  Spaces = 1,
  Nulls = 2,
  OneLineFeed = 4,
  /** All but whitespace. */
  Words = 8,
}

export const enum Refusal {
  OpenElements,
  Repeats,
}

/**
 *  30        21 20                 3 2    0
 *   | name     | flags              | kind |
 */
export const enum Head {
  KindMask = 7,
  NameShift = 21,
  /** The name of a text or a comment, which no list has. It tells them from an unknown name. */
  Nameless = (Limit.Names - 1) << Head.NameShift,
  /** With `Kind.Text` and `Kind.Comment`. The two compilers cannot share an import of those. */
  Text = Head.Nameless | 1,
  Comment = Head.Nameless | 5,
}

export const enum Flag {
  // What a text or a value needs before it is handed out. Set by `annotate` and `excerpt`.
  Ampersand = 1 << 3,
  CarriageReturn = 1 << 4,
  Null = 1 << 5,
  /** Text that runs across a CDATA section or a `</>`. Set by `scan`. */
  Sections = 1 << 6,
  NeedsDecoding = Flag.Ampersand | Flag.CarriageReturn | Flag.Null | Flag.Sections,

  /** The body of a script or another raw-text element. */
  Verbatim = 1 << 7,
  /** The body of a `title` or a `textarea`. */
  Rcdata = 1 << 8,
  /** Text of a foreign element, in which NUL becomes U+FFFD. Elsewhere the tree drops it. */
  InForeign = 1 << 9,
  /** Text of which the tree keeps only the whitespace. */
  OnlySpaces = 1 << 10,
  /** Text or an attribute of XHTML, which has its own rules for whitespace and references. */
  Xml = 1 << 11,
  /** A comment or an instruction that a tree puts after the body, or after the root. */
  AfterBody = 1 << 9,
  AfterRoot = 1 << 10,
  /** For a job of prose: text of only whitespace, which starts with a line end or is one space. */
  Blank = 1 << 12,
  /** For a job of prose: the text has a collapsed copy, and that holds syntax or unusual spaces. */
  Collapsed = 1 << 13,
  HasSyntax = 1 << 14,
  /** An attribute whose name an earlier one of its tag may have. */
  MayRepeat = 1 << 13,
  /** An unknown attribute name that may hold a capital letter or NUL. */
  RoughName = 1 << 14,
  ForceQuirks = 1 << 15,
  /** A value that is known to need no escape or change as a URL: see strings/plain-urls.ts. */
  PlainUrl = 1 << 15,

  /** The span has a copy in the scratch space. */
  CopiedNarrow = 1 << 16,
  CopiedWide = 1 << 17,
  Copied = Flag.CopiedNarrow | Flag.CopiedWide,
  /** In an excerpt, the copy of a text leaves out whitespace at this end. */
  SpaceBefore = 1 << 18,
  SpaceAfter = 1 << 19,
  /** The copy of a text, or a blank text, holds whitespace other than single spaces. */
  LooseSpaces = 1 << 20,
}

/** The flags of an element's events and of its node. `Kind.SelfClosingTag` has no end event. */
export const enum TagFlag {
  Svg = 1 << 3,
  MathMl = 1 << 4,
  Foreign = TagFlag.Svg | TagFlag.MathMl,
  /** An integration point, whose content is read as HTML. */
  HoldsHtml = 1 << 5,
  /** The source has no such tag. */
  Implied = 1 << 6,
  /** A copy of an earlier formatting element. */
  Copy = 1 << 7,
  /** Opens nothing: a second `html` or `body` tag, which adds its attributes to the first. */
  Repeated = 1 << 8,
  /** Closes nothing yet: an end that comes while what was opened inside is still open. */
  Early = 1 << 9,
  /** The end that balances the events, after an early one. */
  Late = 1 << 10,
  /** The end of a body that a frameset replaces. */
  Discarded = 1 << 11,
  /** A template that declares the shadow root of its parent. */
  ShadowRoot = 1 << 12,
  /** In XHTML, a name that no list has: it keeps its case and prefix, and may be of any namespace. */
  Xml = 1 << 13,
  /** A copy that the adoption agency made, around content that was there already. */
  Adopting = 1 << 14,
  /** The end of a form that stands in a table, where it is closed at once. */
  InTable = 1 << 15,
  /** A tag that opens or closes nothing. */
  Ignored = 1 << 16,
  /** For a job of prose: it is known that none of its attributes meets a clue. */
  Plain = 1 << 17,
  /** Sifting sets these three. It is an event that a sparse reader must look at. */
  Stop = 1 << 18,
  /** The start of an element that meets a clue, or is implied. */
  Candidate = 1 << 19,
  /** The start of an element that its own end tag does not simply end within the batch. */
  Lingers = 1 << 20,
}

/** The fields of a doctype, in order. One that is missing has its value at `TagStart`. */
export const enum DoctypePart {
  Name,
  PublicId,
  SystemId,
  Count,
}

/** In XHTML, the low bits of a head hold a default namespace until the element is reported. */
export const enum Qualified {
  /** Follows the three of `Namespace`. */
  Other = 3,
  DefaultMask = 3,
}

/** Which events are reported and what is copied, by name. Text and comments share one. */
export const enum Want {
  // Of an element.
  Always = 1 << 0,
  /** Only while an element with `Content` is open. */
  Inside = 1 << 1,
  Content = 1 << 2,
  /** The end of an element whose start was reported. */
  End = 1 << 3,
  /** As `End`, for an element that starts inside one with `Content`. */
  EndInside = 1 << 4,
  /** An excerpt keeps its start tag even if that has no wanted attribute. */
  Bare = 1 << 5,
  /** Its copies repeat its attributes, and so are charged for them. */
  Repeats = 1 << 6,
  /** Sifting makes a stop of it, whatever the clues say. */
  Stop = 1 << 7,

  // Of an attribute or of text.
  /** A copy, as it is written. Other text is sliced if it is asked for. */
  Value = 1 << 8,
  /** With `Value`, for an attribute: its source is not needed, so its copy may be decoded. */
  Decoded = 1 << 9,
  /** A copy of text that is not verbatim, less the whitespace at its ends. */
  Words = 1 << 10,
  /** Verbatim text is seldom read, so `annotate` does not look at it. */
  Skimmed = 1 << 11,

  /** For an attribute: its value is tested for `Flag.PlainUrl`. */
  Url = 1 << 15,

  // Of the whole job. They stand with those of text.
  /** Instructions, which may mark a place for a template's content, and the ends of their parents. */
  Markers = 1 << 12,
  /** Every tag of the source, with those that a browser ignores. */
  SourceTags = 1 << 13,
  /** `annotate` also flags blank texts and plain tags. */
  Prose = 1 << 14,
}

/** What sifting found out about a candidate. These take the place of edits, which events lack. */
export const enum CandidateWord {
  /** The bits of the clues that it meets. */
  Clues,
  Depth,
  /** How many elements come before it in its parent. */
  Index,
}
