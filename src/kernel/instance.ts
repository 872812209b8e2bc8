// The one WebAssembly instance, made on first use.

import { instantiateSync } from '@assemblyscript/loader';
import { createTextTransfer } from '#text-transfer';
import { Area, FieldWord, Limit, StateWord, TokenWord } from '../../assembly/layout.js';
import { TaglexError } from '../errors.js';
import { KERNEL_BYTES } from '../generated/kernel.js';
import { NAMES } from '../generated/names.js';
import type { KernelExports, TextTransfer } from './exports.js';

export interface Kernel {
  readonly exports: KernelExports;
  readonly transfer: TextTransfer;
  /** The memory never grows, so these views stay attached. */
  readonly bytes: Uint8Array;
  readonly state: Int32Array;
  readonly tokens: Int32Array;
  readonly fields: Int32Array;
}

let kernel: Kernel | undefined;
let compiledModule: WebAssembly.Module | undefined;

export function getKernel(): Kernel {
  kernel ??= instantiate();
  return kernel;
}

/** For runtimes that refuse to compile bytes. It must come before the first use. */
export function useCompiledModule(module: WebAssembly.Module): void {
  compiledModule = module;
}

function embeddedCode(): Uint8Array<ArrayBuffer> {
  const code = new Uint8Array(KERNEL_BYTES.length);
  for (let index = 0; index < KERNEL_BYTES.length; index++)
    code[index] = KERNEL_BYTES.charCodeAt(index);
  return code;
}

/** Engines word their refusals differently, so the cause is found by asking. */
function explainFailure(error: unknown): string {
  if (typeof WebAssembly === 'undefined') {
    return 'WebAssembly is missing or turned off. Turn it on: in Node, leave out --jitless.';
  }
  // No policy forbids validating.
  if (!WebAssembly.validate(embeddedCode())) {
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

function loadExports(): KernelExports {
  try {
    // The loader's own `exports` wrap each function, at 5 ns a call.
    const { instance } = instantiateSync(compiledModule ?? embeddedCode());
    return instance.exports as unknown as KernelExports;
  } catch (cause) {
    const message = `taglex cannot start: ${explainFailure(cause)}`;
    throw new TaglexError('webassembly-unavailable', message, { cause });
  }
}

function instantiate(): Kernel {
  const exports = loadExports();
  const { buffer } = exports.memory;
  const bytes = new Uint8Array(buffer);
  const names = `${NAMES.slice(1).join(' ')} `;
  exports.initialize(new TextEncoder().encodeInto(names, bytes.subarray(Area.Narrow)).written);
  return {
    exports,
    transfer: createTextTransfer(exports.memory),
    bytes,
    state: new Int32Array(buffer, Area.State, StateWord.Count),
    tokens: new Int32Array(buffer, Area.Tokens, Limit.Records * TokenWord.Count),
    fields: new Int32Array(buffer, Area.Fields, Limit.Records * FieldWord.Count),
  };
}
