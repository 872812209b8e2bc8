import { expect, test } from 'vitest';
import { OBSERVERS } from './consumer/entry-points.js';
import { expectRefusal, expectSameAsNode, reference } from './support/expected.js';
import { Project } from './support/project.js';
import { runInWorkerd } from './support/workerd.js';

const project = new Project();

test('taglex runs in workerd', async () => {
  const observed = await runInWorkerd(project, 'workerd-app.js');
  expectSameAsNode(observed);
});

test.each(Object.keys(OBSERVERS))('the entry point %s runs there by itself', async (name) => {
  project.write(
    `only-${name}.js`,
    `import { observe } from './observers/${name}.js';
    export default { test: async () => console.log(JSON.stringify(await observe(globalThis))) };`,
  );
  const observed = await runInWorkerd(project, `only-${name}.js`);
  expect(observed).toEqual(reference[name]);
});

test('a bundle made without the workerd condition says that it needs it', async () => {
  expectRefusal(await runInWorkerd(project, 'workerd-app.js', ['worker']), /"workerd" condition/);
});
