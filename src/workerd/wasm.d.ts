declare module '*.wasm' {
  const compiledModule: WebAssembly.Module;
  export default compiledModule;
}
