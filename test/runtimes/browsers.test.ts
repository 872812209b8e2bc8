import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { transformSync } from 'esbuild';
import { build as buildWithVite } from 'vite';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { bundle } from '../../bench/page/bundle.js';
import { fileHandler, listen } from '../../bench/page/serve.js';
import { launchChromium } from '../support/chromium.js';
import { outsidePath } from '../support/outside-data.js';
import { expectRefusal, expectSameAsNode } from './support/expected.js';
import { openInFirefox } from './support/firefox.js';
import { readTokenizerSuite } from './support/html5lib-files.js';
import { CHECKOUT, Project } from './support/project.js';

const STRICT_POLICY = "default-src 'self'";
const WASM_POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

const project = new Project();
const suite = outsidePath('TAGLEX_HTML5LIB');
const cases = suite ? readTokenizerSuite(suite) : [];
const sites = {};

async function siteByEsbuild() {
  const entryPoints = ['browser-page.js', 'browser-worker.js'].map((name) => project.path(name));
  const files = await bundle({ entryPoints, format: 'esm', minify: true });
  return files.set('index.html', readFileSync(project.path('index.html')));
}

async function siteByVite() {
  const { output } = await buildWithVite({
    root: project.folder,
    logLevel: 'warn',
    build: { write: false },
  });
  return new Map(output.map(({ fileName, code, source }) => [fileName, code ?? source]));
}

async function openInChromium(url) {
  const browser = await launchChromium();
  await (await browser.newPage()).goto(url);
  return () => browser.close();
}

/** Returns the reports of the main thread and of a worker. */
async function visit(open, site, policy) {
  const files = new Map([...site, ['cases.json', JSON.stringify(cases)]]);
  const serveFile = fileHandler(files);
  let deliver: (reports: unknown) => void;
  const reports = new Promise((resolve) => {
    deliver = resolve;
  });
  const server = await listen(async (request, response) => {
    response.setHeader('content-security-policy', policy);
    if (request.method !== 'POST') return serveFile(request, response);
    deliver(await json(request));
    response.end();
  });
  onTestFinished(server.close);
  onTestFinished(await open(server.url));
  expect(await reports).toHaveLength(2);
  return reports;
}

beforeAll(async () => {
  const runner = readFileSync(join(CHECKOUT, 'test/support/html5lib-tokenizer.ts'), 'utf8');
  project.write('html5lib-tokenizer.js', transformSync(runner, { loader: 'ts' }).code);
  sites.esbuild = await siteByEsbuild();
  sites.Vite = await siteByVite();
});

describe.each([
  ['Chromium', openInChromium],
  ['Firefox', openInFirefox],
])('%s, on the main thread and in a worker', (_, open) => {
  test.each(['esbuild', 'Vite'])('agrees with Node and html5lib, bundled by %s', async (name) => {
    for (const { observed, ...rest } of await visit(open, sites[name], WASM_POLICY)) {
      expect(rest).toEqual({ suite: { caseCount: cases.length, failures: [] } });
      expectSameAsNode(observed);
    }
  });

  test('imports under a policy that forbids WebAssembly, and then names the remedy', async () => {
    for (const { failure } of await visit(open, sites.esbuild, STRICT_POLICY)) {
      expectRefusal(failure, /'wasm-unsafe-eval'.*Content-Security-Policy/);
    }
  });
});
