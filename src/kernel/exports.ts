import type { Guide, Report } from '../../assembly/layout.js';
import type { Name } from '../../assembly/names.js';
import type { Namespace } from '../../assembly/terms.js';

/** The part of `WebAssembly.Memory` that is used. Its buffer is replaced when it grows. */
export interface KernelMemory {
  readonly buffer: ArrayBuffer;
}

/** The functions of assembly/index.ts, where each is described. A boolean comes back as 0 or 1. */
export interface KernelExports {
  readonly memory: KernelMemory;
  initialize(namesLength: number, secret: number): void;
  reset(report: Report, guide: Guide, scripting: boolean, isXhtml: boolean, maxItems: number): void;
  enterContext(name: Name, space: Namespace): void;
  countPlainBytes(length: number): number;
  loadPlainBytes(length: number): void;
  loadUtf8(length: number, isLast: boolean): void;
  loadByteUnits(length: number): void;
  loadUtf16(length: number): void;
  prepare(isLast: boolean): void;
  scan(allowance: number): number;
  cutAtOversizedToken(limit: number): number;
  addUnitToFingerprint(unit: number): void;
  annotate(): void;
  excerpt(): void;
  sift(): void;
  widen(start: number, end: number, target: number): number;
  copyBytes(target: number, source: number, length: number): void;
  slide(distance: number): void;
  dropFields(): void;
  transferState(isRestoring: boolean): number;
}

/** Moves strings in and out of the kernel's memory, by the quickest means that a platform has. */
export interface TextTransfer {
  /** It may write a few bytes past the text's end. */
  writeUtf16(text: string, address: number): void;
  readAscii(address: number, length: number): string;
  readUtf16(address: number, length: number): string;
}
