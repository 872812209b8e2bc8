// What a scanner is asked to report. A feature says by name what it needs, and gets a job.

import { Area, Clues, Head, Limit, Report, Want } from '../../assembly/layout.js';
import { Name } from '../../assembly/names.js';

/** What the kernel does to a batch once it is scanned. */
export const enum Finish {
  Nothing,
  Annotate,
  Excerpt,
  Sift,
}

export interface Job {
  readonly report: Report;
  /** What `Area.Wants` is to hold, and for sifting `Area.ClueTable` too. */
  readonly tables: Uint8Array;
  readonly textWants: number;
  readonly finish: Finish;
  /** It may do without the tree rules: see assembly/structure/sure-events.ts. */
  readonly hasShortcut: boolean;
}

/** Something that a start tag must have. What is left out may be anything. */
export interface Clue {
  readonly tag?: Name | undefined;
  readonly attribute?: Name | undefined;
  /** It stands somewhere in that attribute's value, in some case. */
  readonly text?: string | undefined;
}

/** An extractor gets only these, and no string that it reads keeps the page in memory. */
export interface Needs {
  /** It gets their start tags, if those have one of the attributes. */
  readonly tags: readonly Name[] | 'all';
  readonly attributes: readonly Name[];
  /** Those of them for which it asks `AttributeView.isPlainUrl`. */
  readonly urls?: readonly Name[];
  /** It gets their starts and ends, their text, and all start tags inside that have an attribute. */
  readonly contents?: readonly Name[];
  /** Inside those, it gets the starts and ends of these. With 'all', it gets every end there. */
  readonly ends?: readonly Name[] | 'all';
  /** For `EventCursor.words`, or for `source` and `AttributeView.source`. Else `text` serves. */
  readonly reads?: 'words' | 'source';
  /** Its tags are ones that a browser never ignores, which lets most pages skip the tree rules. */
  readonly isSimple?: boolean;
}

/** Stands for text and comments in a table of wants. */
const NAMELESS: Name = Head.Nameless >> Head.NameShift;
const WHOLE = Want.End | Want.Bare;
const NEEDLE = /^[ -%'-~]*/;

type Groups = [wants: number, names: readonly Name[]][];

/** `forText` takes the place of `forAll` for text and comments. */
function createJob(
  report: Report,
  finish: Finish,
  forAll: number,
  forText: number,
  groups: Groups = [],
  clues?: readonly Clue[],
): Job {
  const tables = new Uint8Array(Area.ClueTable - Area.Wants + (clues ? Clues.End : 0));
  if (clues) writeClues(tables, clues);
  const wants = new Uint16Array(tables.buffer, 0, Limit.Names).fill(forAll);
  wants[NAMELESS] = forText;
  for (const [want, names] of groups) for (const name of names) wants[name] |= want;
  return { report, tables, textWants: forText, finish, hasShortcut: report === Report.Tokens };
}

export const TOKENS: Job = createJob(Report.Tokens, Finish.Nothing, 0, 0);

/** Every event, with all its strings. */
export function eventsJob(): Job {
  const forAll = Want.Always | Want.End | Want.Repeats;
  return createJob(Report.Events, Finish.Annotate, forAll, Want.Always);
}

/** A tree. A page's scripts are seldom read. */
export function nodesJob(use: 'whole' | 'page'): Job {
  const forText = Want.Always | (use === 'page' ? Want.Skimmed : 0);
  return createJob(Report.Nodes, Finish.Annotate, Want.Always | Want.Repeats, forText);
}

/**
 * A tree that knows its blank texts, those that hold one of the ASCII characters of `syntax`, and the
 * elements whose attributes meet none of the clues. `urls` is as in `Needs`.
 */
export function proseJob(clues: readonly Clue[], syntax = '', urls: readonly Name[] = []): Job {
  const forText = Want.Always | Want.Skimmed | Want.Prose;
  const job = createJob(
    Report.Nodes,
    Finish.Annotate,
    Want.Always | Want.Repeats,
    forText,
    [[Want.Url, urls]],
    clues,
  );
  const table = job.tables.subarray(Area.ClueTable - Area.Wants + Clues.Syntax);
  for (const unit of new TextEncoder().encode(syntax)) table[unit & 0xf] |= 1 << (unit >> 4);
  return job;
}

/** It also gets what tells which parts of the page are live. */
export function excerptJob(needs: Needs): Job {
  const { tags, attributes, contents = [], ends = [], reads } = needs;
  const forAll =
    (tags === 'all' ? Want.Always : Want.Inside) | (ends === 'all' ? Want.EndInside : 0);
  const copy = reads === 'words' ? Want.Words : reads === 'source' ? Want.Value : 0;
  const job = createJob(Report.Events, Finish.Excerpt, forAll, Want.Inside | Want.Markers | copy, [
    [Want.Always, tags === 'all' ? [] : [...tags, Name.Base]],
    [Want.Always | WHOLE, [Name.Template, Name.Body]],
    [Want.Always | WHOLE | Want.Content, contents],
    [Want.Url, needs.urls ?? []],
    [WHOLE, ends === 'all' ? [] : ends],
    [Want.Value | (reads === 'source' ? 0 : Want.Decoded), [...attributes, Name.Href, Name.For]],
  ]);
  return { ...job, hasShortcut: needs.isSimple === true };
}

/** The bit of a job's nth clue. Those beyond the table share the last. */
export function clueBit(index: number): number {
  return 1 << Math.min(index, Clues.Count - 1);
}

/** Every event and every ignored tag, of which `EventCursor.nextStop` passes over most. */
export function siftedJob(clues: readonly Clue[], stops: readonly Name[]): Job {
  const forAll = Want.Always | Want.End | Want.Value;
  const forText = Want.Always | Want.SourceTags;
  return createJob(Report.Events, Finish.Sift, forAll, forText, [[Want.Stop, stops]], clues);
}

function writeClues(tables: Uint8Array, clues: readonly Clue[]): void {
  const words = new Int32Array(tables.buffer, Area.ClueTable - Area.Wants);
  const needles = tables.subarray(Area.ClueTable - Area.Wants + Clues.Needles);
  for (const [index, { tag, attribute, text = '' }] of clues.entries()) {
    const bit = clueBit(index);
    if (tag !== undefined) words[tag] |= bit;
    else for (let name = 0; name < Limit.Names; name++) words[name] |= bit;
    if (attribute === undefined || bit < 0) {
      words[Clues.Plain >> 2] |= bit;
      continue;
    }
    words[(Clues.ByAttribute >> 2) + attribute] |= bit;
    const needle = (NEEDLE.exec(text) as RegExpExecArray)[0].slice(0, Clues.NeedleSize - 1);
    const start = index * Clues.NeedleSize;
    for (let at = 0; at < needle.length; at++) needles[start + at] = needle.charCodeAt(at) | 0x20;
    needles[start + Clues.NeedleSize - 1] = needle.length;
  }
}
