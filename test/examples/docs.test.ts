// Runs each JavaScript block of the docs, and compares what it prints with its `// =>` comments.

import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, expect, test } from 'vitest';
import { docsExamples } from '../support/docs-examples.js';
import { serveSite } from '../support/site.js';

const root = new URL('../../', import.meta.url);

// The examples fetch from this address, which a server on loopback stands in for.
const EXAMPLE_ORIGIN = 'https://example.com';
const site = await serveSite({
  '/': `<title>Harbour</title><meta name=description content="Tides and charts"><body>
    <a href=/tides#today>Tides</a>\n<a href="/gone">Old news</a> <a href="mailto:a@example.com">Mail</a>`,
  '/tides': '<a href=/>Home</a>',
});
afterAll(site.close);

function runNode(args) {
  return promisify(execFile)(process.execPath, args, {
    cwd: fileURLToPath(root),
    env: { ...process.env, NO_COLOR: '1' },
  });
}

test.each(docsExamples)('$file, example $number', async ({ code }) => {
  const expected = Array.from(code.matchAll(/\/\/ => ?(.*)$/gm), ([, line]) => line);
  expect(expected).not.toEqual([]);
  const isFetching = code.includes('fetch(');
  const { stdout } = await runNode([
    '--input-type=module',
    '--eval',
    isFetching ? code.replaceAll(EXAMPLE_ORIGIN, site.origin) : code,
  ]);
  expect(stdout.replaceAll(site.origin, EXAMPLE_ORIGIN).trimEnd().split('\n')).toEqual(expected);
});

test('the demo prints tokens and links', async () => {
  const { stdout } = await runNode(['--import', 'tsx', 'examples/demo.ts']);
  expect(stdout).toMatch(/^doctype +"<!DOCTYPE html>".*harbour\/tides\?port=north&days=7/s);
});
