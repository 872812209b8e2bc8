import { readFileSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { expectSameAsNode } from './support/expected.js';
import { Project, tool } from './support/project.js';

const project = new Project();

test.each([
  ['CommonJS', 'node', [], 'commonjs/in-jest.js'],
  ['CommonJS', 'jsdom', [], 'commonjs/in-jest.js'],
  ['ES module', 'node', ['--experimental-vm-modules'], 'in-jest.js'],
])('Jest in its %s mode, with the %s environment', async (_, environment, nodeOptions, file) => {
  rmSync(project.path('observed.json'), { force: true });
  const options = ['--no-watchman', '--env', environment, '--testMatch', project.path(file)];
  await project.run(process.execPath, [...nodeOptions, tool('jest'), ...options]);
  const { hasDom, observed } = JSON.parse(readFileSync(project.path('observed.json'), 'utf8'));
  expect(hasDom).toBe(environment === 'jsdom');
  expectSameAsNode(observed);
});
