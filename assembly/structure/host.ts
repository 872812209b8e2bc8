// What the kernel asks the wrapper: the rare questions whose answer needs a decoded string.
// src/kernel/host.ts answers them.

import { Token } from '../core/records';

export declare function isHiddenInput(tag: Token): bool;
/** Whether an `annotation-xml` has an encoding that names HTML. */
export declare function declaresHtml(tag: Token): bool;
/** Whether a `font` has a color, a face or a size. */
export declare function isPresentational(tag: Token): bool;
export declare function declaresShadowRoot(template: Token): bool;
export declare function isQuirky(doctype: Token): bool;
/** The same number for tags that have the same attributes, in any order and any spelling. */
export declare function fingerprintAttributes(tag: Token): f64;
/** The position in a text with this head after what the `Skip` bits name. */
export declare function skipDecoded(start: i32, end: i32, head: i32, skip: i32): i32;
/**
 * For XHTML: the name and the namespace flags of a start tag at `depth`, with the default namespace
 * of its content. Declarations from `lowestDepth` on have ended since the last call.
 */
export declare function qualify(tag: Token, inherited: i32, lowestDepth: i32, depth: i32): i32;
/** Throws, for a `Refusal`. */
export declare function refuse(reason: i32): void;
/** The units of the reference between two positions, the first in the low half. Zero for more than two. */
export declare function decodeReference(start: i32, end: i32): u32;
/** Gives `addUnitToFingerprint` each unit that the bytes between two positions decode to. */
export declare function spellDecoded(start: i32, end: i32): void;
