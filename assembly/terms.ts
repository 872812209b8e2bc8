// The Standard's own terms, which the kernel and every feature share. Both compilers read this file.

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
