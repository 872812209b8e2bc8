import { fileURLToPath } from 'node:url';
import { bundle } from './bundle.js';
import { fileHandler, listen, type Site } from './serve.js';

const PAGE_POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  'img-src data:',
  // The race loads its frame under this server's other name.
  'frame-src localhost:* 127.0.0.1:*',
].join('; ');
/** DOMParser runs no inline handler or style, but reporting each as forbidden would slow it. */
const FRAME_POLICY = "default-src 'self' 'unsafe-inline'";

export async function bundlePage(): Promise<Map<string, Uint8Array | string>> {
  const absWorkingDir = fileURLToPath(new URL('.', import.meta.url));
  const scripts = await bundle({
    absWorkingDir,
    entryPoints: ['main.ts', 'reader.ts', 'extractor.ts', 'racer.ts', 'style.css'],
    loader: { '.html': 'text' },
  });
  const documents = await bundle({
    absWorkingDir,
    entryPoints: ['index.html', 'racer.html'],
    loader: { '.html': 'copy' },
  });
  return new Map([...scripts, ...documents]);
}

export async function servePage(port?: number): Promise<Site> {
  const serveFile = fileHandler(await bundlePage());
  return listen((request, response) => {
    const policy = request.url === '/racer.html' ? FRAME_POLICY : PAGE_POLICY;
    serveFile(request, response.setHeader('content-security-policy', policy));
  }, port);
}
