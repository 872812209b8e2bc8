import { fileURLToPath } from 'node:url';
import { bundle } from './bundle.js';
import { fileHandler, listen, type Site } from './serve.js';

const PAGE_POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src data:";
/** DOMParser runs no inline handler or style, but reporting each as forbidden would slow it. */
const FRAME_POLICY = "default-src 'self' 'unsafe-inline'";

export async function servePage(port?: number): Promise<Site> {
  const absWorkingDir = fileURLToPath(new URL('.', import.meta.url));
  const scripts = await bundle({
    absWorkingDir,
    entryPoints: ['main.ts', 'analyser.ts', 'racer.ts', 'style.css'],
    loader: { '.html': 'text' },
  });
  const documents = await bundle({
    absWorkingDir,
    entryPoints: ['index.html', 'racer.html'],
    loader: { '.html': 'copy' },
  });
  const files = new Map([...scripts, ...documents]);
  const serveFile = fileHandler(files);
  return listen((request, response) => {
    const policy = request.url === '/racer.html' ? FRAME_POLICY : PAGE_POLICY;
    serveFile(request, response.setHeader('content-security-policy', policy));
  }, port);
}
