// The WebAssembly instances that scanners share, made on first use.

import { instantiateSync } from '#instantiate';
import { createTextTransfer } from '#text-transfer';
import { Area, FieldWord, Limit, StateWord, TokenWord } from '../../assembly/layout.js';
import { TaglexError } from '../errors.js';
import { NAMES } from '../generated/names.js';
import { decodeReferences } from '../text/references.js';
import { TRAITS } from './element-traits.js';
import { readCode, type SpelledCode } from './embedded-code.js';
import type { KernelExports, TextTransfer } from './exports.js';

/** Whoever has a document in an instance. It answers the questions of assembly/structure/host.ts. */
export interface Owner {
  readonly host: Host;
  /** Moves its document out, or returns false if it would rather keep the instance to itself. */
  leave(): boolean;
}

/** A token is given by its address. */
export interface Host {
  isHiddenInput(tag: number): boolean;
  declaresHtml(tag: number): boolean;
  isPresentational(tag: number): boolean;
  declaresShadowRoot(tag: number): boolean;
  isQuirky(doctype: number): boolean;
  fingerprintAttributes(tag: number): number;
  skipDecoded(start: number, end: number, head: number, skip: number): number;
  qualify(tag: number, inherited: number, lowestDepth: number, depth: number): number;
  spellDecoded(start: number, end: number): void;
  refuse(reason: number): never;
}

interface Imports extends Host {
  decodeReference(start: number, end: number): number;
}

/** The same for every instance, since a document may move from one to another. */
export const SECRET: number = Math.random();

/** Views of the memory, which extreme nesting can make it outgrow. */
export class Views {
  readonly transfer: TextTransfer;
  readonly bytes: Uint8Array;
  readonly state: Int32Array;
  readonly tokens: Int32Array;
  readonly reports: Int32Array;
  readonly fields: Int32Array;

  constructor(buffer: ArrayBuffer) {
    this.transfer = createTextTransfer(buffer);
    this.bytes = new Uint8Array(buffer);
    this.state = new Int32Array(buffer, Area.State, StateWord.Count);
    this.tokens = new Int32Array(buffer, Area.Tokens, Limit.Records * TokenWord.Count);
    this.reports = new Int32Array(buffer, Area.Reports, (Area.Heap - Area.Reports) >> 2);
    this.fields = new Int32Array(buffer, Area.Fields, Limit.Records * FieldWord.Count);
  }
}

/** The search for an encoding runs beside its document, so taking turns would cost more than it does. */
export const enum Lane {
  Documents,
  Searches,
}

const shared: (Kernel | undefined)[] = [undefined, undefined];
let code: SpelledCode;
let hasWholeCode = false;
let compiledModule: object | undefined;

export class Kernel {
  readonly exports: KernelExports;
  views: Views;
  owner: Owner | undefined = undefined;
  /** The tables of the job that it had last. */
  tables: Uint8Array | undefined = undefined;

  constructor() {
    const ask = (): Host => {
      this.noticeGrowth();
      return (this.owner as Owner).host;
    };
    const host: Imports = {
      decodeReference: (start, end) =>
        packedUnits(
          decodeReferences(this.views.transfer.readAscii(Area.Narrow + start, end - start)),
        ),
      isHiddenInput: (tag) => ask().isHiddenInput(tag),
      declaresHtml: (tag) => ask().declaresHtml(tag),
      isPresentational: (tag) => ask().isPresentational(tag),
      declaresShadowRoot: (tag) => ask().declaresShadowRoot(tag),
      isQuirky: (doctype) => ask().isQuirky(doctype),
      fingerprintAttributes: (tag) => ask().fingerprintAttributes(tag),
      skipDecoded: (start, end, head, skip) => ask().skipDecoded(start, end, head, skip),
      qualify: (tag, inherited, lowestDepth, depth) =>
        ask().qualify(tag, inherited, lowestDepth, depth),
      spellDecoded: (start, end) => ask().spellDecoded(start, end),
      refuse: (reason) => ask().refuse(reason),
    };
    this.exports = loadExports(host);
    const { buffer } = this.exports.memory;
    this.views = new Views(buffer);
    new Int32Array(buffer, Area.Traits).set(TRAITS);
    const names = `${NAMES.slice(1).join(' ')} `;
    const { written } = new TextEncoder().encodeInto(names, this.views.bytes.subarray(Area.Narrow));
    this.exports.initialize(written, SECRET);
  }

  /** Memory cannot shrink, so an instance that has grown is left to its owner, and goes with it. */
  noticeGrowth(): void {
    if (this.views.state.length > 0) return;
    this.views = new Views(this.exports.memory.buffer);
    if (shared[Lane.Documents] === this) shared[Lane.Documents] = undefined;
  }

  /** The words from one address to another. */
  wordsBetween(start: number, end: number): Int32Array {
    return new Int32Array(this.views.bytes.buffer, start, (end - start) >> 2);
  }
}

/** An instance for `owner` to reset, or to restore its document in. */
export function takeKernel(owner: Owner, lane: Lane): Kernel {
  if (shared[lane]?.owner?.leave() === false) shared[lane] = undefined;
  const kernel = sharedKernel(lane);
  kernel.owner = owner;
  return kernel;
}

/** Starts the kernel if it has not started, and throws if it cannot. */
export function sharedKernel(lane: Lane = Lane.Documents): Kernel {
  shared[lane] ??= new Kernel();
  return shared[lane];
}

/** Each entry point offers the code that it needs. The whole kernel takes over from the small one. */
export function offerCode(offered: SpelledCode, isWhole: boolean): void {
  if (hasWholeCode) return;
  code = offered;
  hasWholeCode = isWhole;
  compiledModule = undefined;
  shared.fill(undefined);
}

/** Takes a `WebAssembly.Module`, for runtimes that refuse to compile bytes. Call it first. */
export function useCompiledModule(module: object): void {
  hasWholeCode = true;
  compiledModule = module;
}

/** Engines word their refusals differently, so the cause is found by asking. */
function explainFailure(error: unknown): string {
  if (typeof WebAssembly === 'undefined') {
    return 'WebAssembly is missing or turned off. Turn it on: in Node, leave out --jitless.';
  }
  // No policy forbids validating.
  if (!WebAssembly.validate(readCode(code))) {
    return 'WebAssembly SIMD is not supported. Use a newer runtime, or a processor that has SIMD.';
  }
  if (error instanceof RangeError) {
    return 'there is no memory for WebAssembly. Raise the limit on virtual memory.';
  }
  return (
    "compiling WebAssembly is forbidden. Add 'wasm-unsafe-eval' to script-src in the " +
    'Content-Security-Policy, or for Cloudflare Workers bundle with the "workerd" condition.'
  );
}

function packedUnits(text: string): number {
  return text.length > 2 ? 0 : text.charCodeAt(0) | (text.charCodeAt(1) << 16);
}

function loadExports(host: Imports): KernelExports {
  try {
    // The loader's own `exports` wrap each function, at 5 ns a call.
    const { instance, module } = instantiateSync(compiledModule ?? readCode(code), {
      host: { ...host },
    });
    compiledModule = module;
    return instance.exports as unknown as KernelExports;
  } catch (cause) {
    const message = `taglex cannot start: ${explainFailure(cause)}`;
    throw new TaglexError('webassembly-unavailable', message, { cause });
  }
}
