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
}

/** A token record: six 32-bit words. */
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
  Count,
}

/** A field record: an attribute, or a part of a doctype. From `TagStart` on, it holds positions. */
export const enum FieldWord {
  Head,
  /** Where an excerpt holds the copy of the value. */
  Copy,
  TagStart,
  NameStart,
  NameEnd,
  /** Inside the quotes. An attribute without `=` has both at `NameEnd`. */
  ValueStart,
  ValueEnd,
  Count,
}

export const enum Size {
  Token = TokenWord.Count * 4,
  Field = FieldWord.Count * 4,
  /** One bit a unit. */
  Bitmap = Limit.Window / 8,
  State = 4096,
  Vector = 16,
  NameSlots = 32768,
  NameCache = 16384,
  Spelling = 2 * Size.Vector,
  Stamps = 8192,
}

/** Byte addresses. The compiler's own constants lie below `State` or above `End`. */
export const enum Area {
  State = 2048,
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
  /** One `Want` byte for each name. */
  Wants = Area.Stamps + Size.Stamps,
  Tokens = Area.Wants + Limit.Names,
  Fields = Area.Tokens + Limit.Records * Size.Token,
  /** Scratch space, which holds nothing from one call to the next. */
  NarrowOut = Area.Fields + Limit.Records * Size.Field,
  WideOut = Area.NarrowOut + Limit.Window,
  End = Area.WideOut + 2 * Limit.Window,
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
  Count,
}

export const enum Kind {
  None,
  Text,
  StartTag,
  SelfClosingTag,
  EndTag,
  Comment,
  Doctype,
  Instruction,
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
  Text = Head.Nameless | Kind.Text,
  Comment = Head.Nameless | Kind.Comment,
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
  /** A tag of a foreign element. */
  Svg = 1 << 9,
  MathMl = 1 << 10,
  /** Text inside an SVG `title`. */
  InSvgTitle = 1 << 11,
  /** Text inside an SVG `desc`, or a foreign `script` or `style`. */
  InForeignData = 1 << 12,
  /** An attribute whose name an earlier one of its tag may have. */
  MayRepeat = 1 << 13,
  /** An unknown attribute name that may hold a capital letter or NUL. */
  RoughName = 1 << 14,
  ForceQuirks = 1 << 15,

  /** The span has a copy in the scratch space. */
  CopiedNarrow = 1 << 16,
  CopiedWide = 1 << 17,
  Copied = Flag.CopiedNarrow | Flag.CopiedWide,
  /** In an excerpt, the copy of a text leaves out whitespace at this end. */
  SpaceBefore = 1 << 18,
  SpaceAfter = 1 << 19,
  /** The copy of a text holds whitespace other than single spaces. */
  LooseSpaces = 1 << 20,
}

/** The fields of a doctype, in order. One that is missing has its value at `TagStart`. */
export const enum DoctypePart {
  Name,
  PublicId,
  SystemId,
  Count,
}

export const enum TextMode {
  Data,
  Rcdata,
  RawText,
  Script,
  Plaintext,
}

export const enum Namespace {
  Html,
  Svg,
  MathMl,
}

/** What `excerpt` keeps, by name. */
export const enum Want {
  /** Start and end tags of this name. */
  Tag = 1,
  /** The wanted attributes of start tags of this name. */
  Fields = 2,
  /** Attributes of this name. */
  Value = 4,
  /** All tags and text from a start tag of this name to its end tag. */
  Content = 8,
  /** Inside wanted content, this start tag makes the rest of the batch wanted. */
  Rest = 16,
}
