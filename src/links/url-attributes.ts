// The one table of the attributes that hold URLs.

import { Name } from '../../assembly/names.js';
import { REFRESH, SINGLE, SPACE_SEPARATED, SRCSET, type UrlSyntax } from './url-syntax.js';

export interface UrlAttribute {
  readonly attribute: Name;
  readonly syntax: UrlSyntax;
  readonly htmlTags: readonly Name[];
  readonly svgTags?: readonly Name[];
}

// biome-ignore format: a list of names
const SVG_TAGS = [
  Name.A, Name.Animate, Name.Animatemotion, Name.Animatetransform, Name.Feimage, Name.Filter,
  Name.Image, Name.Lineargradient, Name.Mpath, Name.Pattern, Name.Radialgradient, Name.Script,
  Name.Set, Name.Textpath, Name.Use,
];

// biome-ignore format: a list of names
const SRC_TAGS = [
  Name.Audio, Name.Embed, Name.Frame, Name.Iframe, Name.Img, Name.Image, Name.Input, Name.Script,
  Name.Source, Name.Track, Name.Video,
];

// A browser reads an HTML `image` tag as `img`.
// biome-ignore format: a table
export const URL_ATTRIBUTES: readonly UrlAttribute[] = [
  { attribute: Name.Href, syntax: SINGLE, htmlTags: [Name.A, Name.Area, Name.Link], svgTags: SVG_TAGS },
  { attribute: Name.Xlink_Href, syntax: SINGLE, htmlTags: [], svgTags: SVG_TAGS },
  { attribute: Name.Src, syntax: SINGLE, htmlTags: SRC_TAGS },
  { attribute: Name.Poster, syntax: SINGLE, htmlTags: [Name.Video] },
  { attribute: Name.Data, syntax: SINGLE, htmlTags: [Name.Object] },
  { attribute: Name.Action, syntax: SINGLE, htmlTags: [Name.Form] },
  { attribute: Name.Formaction, syntax: SINGLE, htmlTags: [Name.Button, Name.Input] },
  { attribute: Name.Cite, syntax: SINGLE, htmlTags: [Name.Blockquote, Name.Del, Name.Ins, Name.Q] },
  { attribute: Name.Ping, syntax: SPACE_SEPARATED, htmlTags: [Name.A, Name.Area], svgTags: [Name.A] },
  { attribute: Name.Srcset, syntax: SRCSET, htmlTags: [Name.Img, Name.Image, Name.Source] },
  { attribute: Name.Imagesrcset, syntax: SRCSET, htmlTags: [Name.Link] },
  { attribute: Name.Content, syntax: REFRESH, htmlTags: [Name.Meta] },
];
