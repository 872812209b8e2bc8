// What an element can be, as bits. Both compilers read this file. src/kernel/element-traits.ts says
// which element has which, and the wrapper loads that table into the kernel.

export const enum Trait {
  None = 0,

  // The four kinds of boundary on the stack of open elements.
  /** Hides what is below it from "has an element in scope". */
  Scope = 1 << 0,
  /** Ends the search of an `li`, `dd` or `dt` start tag for an item to close. */
  ItemScope = 1 << 1,
  Special = 1 << 2,
  /** Every name in the table has it. */
  Html = 1 << 3,
  Barrier = Trait.Special | Trait.ItemScope,
  ScopeBarrier = Trait.Barrier | Trait.Scope,

  /** The Standard's style sheet does not lay it out inline, or it is `br`. */
  BreaksText = 1 << 4,
  Void = 1 << 5,
  Formatting = 1 << 6,
  Heading = 1 << 7,
  ImpliedEnd = 1 << 8,
  /** What it may not hold is foster-parented. */
  Fosters = 1 << 9,
  /** It can only stand inside a table. */
  TablePart = 1 << 10,
  /** Its start tag follows the rules of "in head" in the body too. */
  Metadata = 1 << 11,

  // What its tags do in the body.
  ClosesParagraph = 1 << 12,
  /** Its start tag reconstructs the active formatting elements. */
  Reopens = 1 << 13,
  BarsFrameset = 1 << 14,
  /** Its start tag does more than the bits say. */
  OwnStartRule = 1 << 15,
  /** Its end tag does more than close it, even if it is the current node. */
  OwnEndRule = 1 << 16,
  /** Its end tag closes special elements too. */
  ClosesInScope = 1 << 17,

  // What the name means in foreign content.
  BreaksOut = 1 << 18,
  PointInSvg = 1 << 19,
  PointInMath = 1 << 20,

  /** Three bits that hold the `TextMode` of its content. */
  TextModeShift = 21,
  TextModeMask = 7,

  /** A template in it can declare a shadow root. An entry of the stack loses this to the first. */
  HostsShadow = 1 << 30,
  /** Closing it leaves something to tidy up. */
  NeedsTidying = 1 << 29,

  // Only entries of the stack have the rest.
  Svg = 1 << 24,
  MathMl = 1 << 25,
  Foreign = Trait.Svg | Trait.MathMl,
  HtmlPoint = 1 << 26,
  TextPoint = 1 << 27,
  IntegrationPoint = Trait.HtmlPoint | Trait.TextPoint,
  AnnotationXml = 1 << 28,
}
