// The one WebAssembly instance, made on first use.

import { instantiateSync } from '@assemblyscript/loader';
import { createTextTransfer } from '#text-transfer';
import { Area, FieldWord, Limit, StateWord, TokenWord } from '../../assembly/layout.js';
import { KERNEL_BASE64 } from '../generated/kernel.js';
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

export function getKernel(): Kernel {
  kernel ??= instantiate();
  return kernel;
}

function instantiate(): Kernel {
  const binary = atob(KERNEL_BASE64);
  const code = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) code[index] = binary.charCodeAt(index);
  // The loader's own `exports` wrap each function, at 5 ns a call.
  const exports = instantiateSync(code).instance.exports as unknown as KernelExports;
  const { buffer } = exports.memory;
  const bytes = new Uint8Array(buffer);
  const names = `${NAMES.slice(1).join(' ')} `;
  exports.defineNames(new TextEncoder().encodeInto(names, bytes.subarray(Area.Narrow)).written);
  return {
    exports,
    transfer: createTextTransfer(exports),
    bytes,
    state: new Int32Array(buffer, Area.State, StateWord.Count),
    tokens: new Int32Array(buffer, Area.Tokens, Limit.Records * TokenWord.Count),
    fields: new Int32Array(buffer, Area.Fields, Limit.Records * FieldWord.Count),
  };
}
