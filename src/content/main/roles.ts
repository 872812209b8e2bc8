// What an element says of itself, by its name, its role, and the common words of its class and ID.

import { Name } from '../../../assembly/names.js';
import type { FlatTree } from '../../structure/flat-tree.js';
import { nameSet } from '../boxes.js';
import { type Part, Role } from './parts.js';

const IS_FURNITURE = nameSet('aside button dialog footer menu nav search select textarea');
const FURNITURE_ROLE =
  /^(?:alert(?:dialog)?|banner|button|complementary|contentinfo|dialog|menu(?:bar)?|navigation|search|toolbar)$/;
/** A footnote or a note may be an `aside`. */
const NOTE_ROLE = /^(?:note|doc-)/;
const NOTE_CLASS = /footnote|admonition|callout|-aside--/;
/** So is an ID of four words, such as `functions-info-comment-table`. */
const LONG_ID = /^(?:[a-z]+[-_]){3}[a-z]/i;
/** The IDs of other elements are mostly made from their text. */
const HAS_TELLING_ID = nameSet('div form ol p section table td ul');

/** Words that count inside another, and words that count only by themselves. */
function wordsPattern(anywhere: string, alone: string): RegExp {
  const either = (list: string): string => list.trim().split(/\s+/).join('|');
  return new RegExp(`${either(anywhere)}|(?<![a-z])(?:${either(alone)})(?![a-z])`);
}

const COMMENTS = wordsPattern(
  'comment(?!ary|aire-|ed) kommentar disqus',
  'respond replies trackbacks? pingbacks?',
);
const FURNITURE = wordsPattern(
  `advert author-?(?:bio|box|info|card|profile) banner breadcrumb byline consent cookie copyright credit(?!-?card) disclaimer dropdown footer gdpr modal
  masthead nav(?:bar|head|igation|link|menu) newsletter outbrain overlay pagination paywall popular popup promo recommend related
  share(?!d) sharing sharedaddy sidebar signup social(?!.*embed) sponsor subscri taboola toolbar trending werbung screen-reader visually-?hidden`,
  `ads? author bio cta date login menu meta metadata more nav navi next pager prev previous print rail rating search sr-only
  tags timestamp tools widget`,
);
const CONTENT =
  /(?:article|blog|entry|post|story|page|main|news)[-_]{0,2}(?:body|content|text)|markdown-body/;
/** These say what a page has or is about, as in `has-sidebar` and WordPress's `tag-cookies`. */
const NO_CLAIM =
  /(?:^|\s)(?:(?:category|tag|has|no|with|is|hide|show|format|type|status)[-_]|[^\s:[]*[:[])\S*/g;
const LONGEST_READ = 300;
const MOST_KNOWN = 10_000;

/** A role is found only when it is asked for, since most parts of a page are lost with their parent. */
export class Roles {
  private readonly tree: FlatTree;
  /** A page has the same few classes again and again. */
  private readonly known = new Map<string, Role>();

  constructor(tree: FlatTree) {
    this.tree = tree;
  }

  of(part: Part): Role {
    if (part.role !== undefined) return part.role;
    part.role = this.ofElement(part.element, true);
    if (part.role >= Role.Furniture && this.isChapter(part))
      part.role = this.ofElement(part.element, false);
    return part.role;
  }

  /** Siblings of one name and one look are of a kind. A `section` needs no class for that. */
  lookOf({ element, name }: Part): string | undefined {
    return this.tree.attribute(element, Name.Class) ?? (name === Name.Section ? '' : undefined);
  }

  /** In a manual, `<section id="comments">` is one chapter among others that look the same. */
  private isChapter(part: Part): boolean {
    const siblings = part.parent?.children ?? [];
    const look = this.lookOf(part);
    const isAlike = (other: Part | undefined): boolean =>
      other?.name === part.name && this.lookOf(other) === look;
    return (
      look !== undefined && (isAlike(siblings[part.index - 1]) || isAlike(siblings[part.index + 1]))
    );
  }

  private ofElement(element: number, trustsId: boolean): Role {
    const name = this.tree.name(element);
    const attributes = this.tree.ownAttributes(element);
    let role = IS_FURNITURE[name] ? Role.Furniture : name === Name.Main ? Role.Content : Role.None;
    for (let index = 0; index < attributes.count; index++) {
      const attribute = attributes.name(index);
      if (attribute === Name.Class || (attribute === Name.Id && trustsId && HAS_TELLING_ID[name])) {
        const value = attributes.value(index).slice(0, LONGEST_READ);
        if (name === Name.Aside && NOTE_CLASS.test(value)) return Role.None;
        if (attribute === Name.Class || !LONG_ID.test(value))
          role = Math.max(role, this.ofClasses(value));
      } else if (attribute === Name.Role || attribute === Name.Itemprop) {
        const value = attributes.value(index);
        if (value === 'main' || value === 'articleBody') return Role.Content;
        if (NOTE_ROLE.test(value)) return Role.None;
        if (FURNITURE_ROLE.test(value)) role = Math.max(role, Role.Furniture);
      }
    }
    return role;
  }

  private ofClasses(written: string): Role {
    let role = this.known.get(written);
    if (role !== undefined) return role;
    const words = /[A-Z]/.test(written)
      ? written.replace(/([a-z])([A-Z])/g, '$1-$2').toLowerCase()
      : written;
    role = roleOfWords(words);
    if (role !== Role.None) role = roleOfWords(words.replace(NO_CLAIM, ''));
    if (this.known.size < MOST_KNOWN) this.known.set(written, role);
    return role;
  }
}

function roleOfWords(words: string): Role {
  // It marks each formula as having a menu.
  if (words.startsWith('math-jax')) return Role.None;
  if (COMMENTS.test(words)) return Role.Comments;
  if (FURNITURE.test(words)) return Role.Furniture;
  return CONTENT.test(words) ? Role.Content : Role.None;
}
