// The Standard's groups of elements, as bits.

import { Limit } from '../../assembly/layout.js';
import { Name } from '../../assembly/names.js';

export const enum Trait {
  None = 0,
  Special = 1 << 0,
  /** Hides what is below it from "has an element in scope". */
  Scope = 1 << 1,
  /** Ends the search of an `li`, `dd` or `dt` start tag for an item to close. */
  ItemScope = 1 << 2,
  ImpliedEnd = 1 << 3,
  Heading = 1 << 4,
  /** What it may not hold is foster-parented. */
  Fosters = 1 << 5,
  /** A container whose start tag does nothing but close a `p`. */
  Block = 1 << 6,
  Formatting = 1 << 7,
  /** Its start tag follows the rules of "in head" in the body too. */
  Metadata = 1 << 8,
  /** It can only stand inside a table. */
  TablePart = 1 << 9,

  Svg = 1 << 10,
  MathMl = 1 << 11,
  Foreign = Trait.Svg | Trait.MathMl,
  HtmlIntegrationPoint = 1 << 12,
  TextIntegrationPoint = 1 << 13,
  IntegrationPoint = Trait.HtmlIntegrationPoint | Trait.TextIntegrationPoint,
  AnnotationXml = 1 << 14,

  Barrier = Trait.Special | Trait.ItemScope,
  ScopeBarrier = Trait.Barrier | Trait.Scope,
}

export const HEADINGS: readonly Name[] = [Name.H1, Name.H2, Name.H3, Name.H4, Name.H5, Name.H6];

// biome-ignore format: lists of names
const GROUPS: readonly (readonly [traits: number, names: readonly Name[]])[] = [
  [Trait.ScopeBarrier, [
    Name.Applet, Name.Caption, Name.Html, Name.Marquee, Name.Object, Name.Select, Name.Table, Name.Td,
    Name.Template, Name.Th,
  ]],
  [Trait.Special | Trait.Block, [Name.Address, Name.Div, Name.P]],
  [Trait.Barrier | Trait.Block, [
    Name.Article, Name.Aside, Name.Blockquote, Name.Center, Name.Details, Name.Dir, Name.Dl,
    Name.Fieldset, Name.Figcaption, Name.Figure, Name.Footer, Name.Header, Name.Hgroup, Name.Main,
    Name.Menu, Name.Nav, Name.Ol, Name.Search, Name.Section, Name.Summary, Name.Ul,
  ]],
  [Trait.Block, [Name.Dialog]],
  [Trait.Barrier | Trait.Heading, HEADINGS],
  [Trait.Barrier | Trait.Metadata, [
    Name.Base, Name.Basefont, Name.Bgsound, Name.Link, Name.Meta, Name.Noframes, Name.Script,
    Name.Style, Name.Template, Name.Title,
  ]],
  [Trait.Barrier | Trait.TablePart, [
    Name.Caption, Name.Col, Name.Colgroup, Name.Tbody, Name.Td, Name.Tfoot, Name.Th, Name.Thead,
    Name.Tr,
  ]],
  [Trait.Barrier, [
    Name.Area, Name.Body, Name.Br, Name.Button, Name.Dd, Name.Dt, Name.Embed, Name.Form, Name.Frame,
    Name.Frameset, Name.Head, Name.Hr, Name.Iframe, Name.Img, Name.Input, Name.Keygen, Name.Li,
    Name.Listing, Name.Noembed, Name.Noscript, Name.Param, Name.Plaintext, Name.Pre, Name.Source,
    Name.Textarea, Name.Track, Name.Wbr, Name.Xmp,
  ]],
  [Trait.ImpliedEnd, [
    Name.Dd, Name.Dt, Name.Li, Name.Optgroup, Name.Option, Name.P, Name.Rb, Name.Rp, Name.Rt, Name.Rtc,
  ]],
  [Trait.Fosters, [Name.Table, Name.Tbody, Name.Tfoot, Name.Thead, Name.Tr]],
  [Trait.Formatting, [
    Name.A, Name.B, Name.Big, Name.Code, Name.Em, Name.Font, Name.I, Name.Nobr, Name.S, Name.Small,
    Name.Strike, Name.Strong, Name.Tt, Name.U,
  ]],
];

/** The traits of the HTML element of each known name. */
export const TRAITS = new Int32Array(Limit.Names);
for (const [traits, names] of GROUPS) {
  for (const name of names) TRAITS[name] |= traits;
}
