// The groups of HTML elements that matter in and around foreign content.

import { Name } from './names';

/** Start tags that close every foreign element up to the nearest HTML content. */
export function breaksOut(name: Name): bool {
  switch (name) {
    case Name.B:
    case Name.Big:
    case Name.Blockquote:
    case Name.Body:
    case Name.Br:
    case Name.Center:
    case Name.Code:
    case Name.Dd:
    case Name.Div:
    case Name.Dl:
    case Name.Dt:
    case Name.Em:
    case Name.Embed:
    case Name.H1:
    case Name.H2:
    case Name.H3:
    case Name.H4:
    case Name.H5:
    case Name.H6:
    case Name.Head:
    case Name.Hr:
    case Name.I:
    case Name.Img:
    case Name.Li:
    case Name.Listing:
    case Name.Menu:
    case Name.Meta:
    case Name.Nobr:
    case Name.Ol:
    case Name.P:
    case Name.Pre:
    case Name.Ruby:
    case Name.S:
    case Name.Small:
    case Name.Span:
    case Name.Strong:
    case Name.Strike:
    case Name.Sub:
    case Name.Sup:
    case Name.Table:
    case Name.Tt:
    case Name.U:
    case Name.Ul:
    case Name.Var:
      return true;
    default:
      return false;
  }
}

/** Void elements, and those whose end tag leaves the elements inside them open. */
export function isNeverClosed(name: Name): bool {
  switch (name) {
    case Name.Area:
    case Name.Base:
    case Name.Basefont:
    case Name.Bgsound:
    case Name.Body:
    case Name.Br:
    case Name.Col:
    case Name.Embed:
    case Name.Form:
    case Name.Frame:
    case Name.Frameset:
    case Name.Head:
    case Name.Hr:
    case Name.Html:
    case Name.Image:
    case Name.Img:
    case Name.Input:
    case Name.Keygen:
    case Name.Link:
    case Name.Meta:
    case Name.Param:
    case Name.Source:
    case Name.Track:
    case Name.Wbr:
      return true;
    default:
      return false;
  }
}

/** Elements that exist only in a table, and whose tags reach past an integration point. */
export function isTablePart(name: Name): bool {
  switch (name) {
    case Name.Caption:
    case Name.Colgroup:
    case Name.Tbody:
    case Name.Td:
    case Name.Tfoot:
    case Name.Th:
    case Name.Thead:
    case Name.Tr:
      return true;
    default:
      return false;
  }
}

/** Elements whose start tag closes an open `p`, and that an inline end tag cannot close. */
export function isBlock(name: Name): bool {
  switch (name) {
    case Name.Address:
    case Name.Article:
    case Name.Aside:
    case Name.Blockquote:
    case Name.Center:
    case Name.Dd:
    case Name.Details:
    case Name.Dir:
    case Name.Div:
    case Name.Dl:
    case Name.Dt:
    case Name.Fieldset:
    case Name.Figcaption:
    case Name.Figure:
    case Name.Footer:
    case Name.H1:
    case Name.H2:
    case Name.H3:
    case Name.H4:
    case Name.H5:
    case Name.H6:
    case Name.Header:
    case Name.Hgroup:
    case Name.Hr:
    case Name.Li:
    case Name.Listing:
    case Name.Main:
    case Name.Menu:
    case Name.Nav:
    case Name.Ol:
    case Name.P:
    case Name.Plaintext:
    case Name.Pre:
    case Name.Search:
    case Name.Section:
    case Name.Summary:
    case Name.Table:
    case Name.Ul:
    case Name.Xmp:
      return true;
    default:
      return false;
  }
}
