// The one table of the attributes that hold URLs.

import { Name } from '../../assembly/names.js';
import { CSS } from './css.js';
import {
  LINK,
  REFRESH,
  RESOURCE,
  SPACE_SEPARATED,
  SRCSET,
  SVG_RESOURCE,
  type UrlSyntax,
} from './syntax.js';

export const EVERY_TAG = 'every tag';

type Tags = readonly Name[] | typeof EVERY_TAG;

/** A syntax, or a kind of value that takes more than a syntax to read. */
export type Content = UrlSyntax | 'document' | 'meta' | 'base' | 'target' | 'method';

export interface Row {
  readonly attribute: Name;
  readonly content: Content;
  readonly html?: Tags;
  readonly svg?: Tags;
  readonly mathMl?: Tags;
}

// biome-ignore format: a list of names
const SVG_TAGS = [
  Name.Animate, Name.Animatemotion, Name.Animatetransform, Name.Feimage, Name.Filter, Name.Image,
  Name.Lineargradient, Name.Mpath, Name.Pattern, Name.Radialgradient, Name.Script, Name.Set,
  Name.Textpath, Name.Use,
];

// biome-ignore format: a list of names
const SRC_TAGS = [
  Name.Img, Name.Script, Name.Audio, Name.Embed, Name.Frame, Name.Iframe, Name.Input, Name.Source,
  Name.Track, Name.Video,
];

// biome-ignore format: a list of names
const BACKGROUND_TAGS = [
  Name.Body, Name.Table, Name.Thead, Name.Tbody, Name.Tfoot, Name.Tr, Name.Td, Name.Th, Name.Col,
  Name.Colgroup,
];

// biome-ignore format: a list of names
const SVG_PROPERTIES = [
  Name.ClipPath, Name.Cursor, Name.Fill, Name.Filter, Name.MarkerEnd, Name.MarkerMid,
  Name.MarkerStart, Name.Mask, Name.Stroke,
];

// biome-ignore format: a table
export const ROWS: readonly Row[] = [
  { attribute: Name.Href, content: LINK, html: [Name.A, Name.Area], svg: [Name.A] },
  { attribute: Name.Href, content: RESOURCE, html: [Name.Link] },
  { attribute: Name.Href, content: SVG_RESOURCE, svg: SVG_TAGS },
  { attribute: Name.Href, content: 'base', html: [Name.Base] },
  { attribute: Name.Xlink_Href, content: LINK, svg: [Name.A] },
  { attribute: Name.Xlink_Href, content: SVG_RESOURCE, svg: SVG_TAGS },
  { attribute: Name.Src, content: RESOURCE, html: SRC_TAGS },
  { attribute: Name.Poster, content: RESOURCE, html: [Name.Video] },
  { attribute: Name.Data, content: RESOURCE, html: [Name.Object] },
  { attribute: Name.Background, content: RESOURCE, html: BACKGROUND_TAGS },
  { attribute: Name.Action, content: LINK, html: [Name.Form] },
  { attribute: Name.Formaction, content: LINK, html: [Name.Button, Name.Input] },
  { attribute: Name.Cite, content: LINK, html: [Name.Blockquote, Name.Del, Name.Ins, Name.Q] },
  { attribute: Name.Ping, content: SPACE_SEPARATED, html: [Name.A, Name.Area], svg: [Name.A] },
  { attribute: Name.Srcset, content: SRCSET, html: [Name.Img, Name.Source] },
  { attribute: Name.Imagesrcset, content: SRCSET, html: [Name.Link] },
  { attribute: Name.Content, content: 'meta', html: [Name.Meta] },
  { attribute: Name.Srcdoc, content: 'document', html: [Name.Iframe] },
  { attribute: Name.Style, content: CSS, html: EVERY_TAG, svg: EVERY_TAG, mathMl: EVERY_TAG },
  ...SVG_PROPERTIES.map((attribute): Row => ({ attribute, content: CSS, svg: EVERY_TAG })),
];

/** These hold no URL, but a link checker needs them: what a fragment may name, and how a form is sent. */
export const CHECKER_ROWS: readonly Row[] = [
  { attribute: Name.Id, content: 'target', html: EVERY_TAG, svg: EVERY_TAG, mathMl: EVERY_TAG },
  { attribute: Name.Name, content: 'target', html: [Name.A] },
  { attribute: Name.Method, content: 'method', html: [Name.Form] },
];

/** The attributes that say what a `meta` holds. */
export const META_KEYS = [Name.HttpEquiv, Name.Property, Name.Name];

const URL_PROPERTY =
  /^(?:og:(?:url|(?:image|video|audio)(?::url|:secure_url)?)|twitter:(?:url|image(?::src|[0-3])?|player(?::stream)?))$/i;

export function metaSyntax(read: (name: Name) => string): UrlSyntax | undefined {
  if (/^refresh$/i.test(read(Name.HttpEquiv))) return REFRESH;
  const isUrl = URL_PROPERTY.test(read(Name.Property)) || URL_PROPERTY.test(read(Name.Name));
  return isUrl ? RESOURCE : undefined;
}

/** For an attribute that the caller has named. */
export function syntaxByName(name: string): UrlSyntax {
  return name.endsWith('srcset') ? SRCSET : RESOURCE;
}
