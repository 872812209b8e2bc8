// The loader would add 2 KB to a bundle, and the kernel needs none of its helpers.

export function instantiateSync(
  code: Uint8Array<ArrayBuffer> | object,
  imports: Record<string, Record<string, (...parts: number[]) => unknown>>,
): { module: object; instance: { exports: unknown } } {
  const module = code instanceof Uint8Array ? new WebAssembly.Module(code) : code;
  return { module, instance: new WebAssembly.Instance(module, imports) };
}
