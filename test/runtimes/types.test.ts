import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { docsExamples } from '../support/docs-examples.js';
import { CHECKOUT, Project, SPECIFIERS } from './support/project.js';

/** Neither the DOM library nor Node's types. The package's own declarations are checked too. */
const BARE = { strict: true, module: 'node16', target: 'es2022', lib: ['es2022'], types: [] };
const NODE = { module: 'nodenext', target: 'es2023', lib: ['es2023'], types: ['node'] };
const WEB = { module: 'preserve', lib: ['es2022', 'dom'] };

const project = new Project();

async function expectToCompile(files, options) {
  const compilerOptions = { ...BARE, ...options, noEmit: true, skipDefaultLibCheck: true };
  project.write('types.json', JSON.stringify({ files, compilerOptions }));
  const tsc = join(CHECKOUT, 'node_modules/.bin/tsc');
  expect(await project.run(tsc, ['--project', 'types.json'])).toBe('');
}

/** Not before the first tests, which show that the declarations compile without unified. */
function lendRehype() {
  for (const name of ['unified', 'rehype-stringify', 'rehype-remark', 'remark-stringify']) {
    if (!existsSync(project.path(`node_modules/${name}`))) project.link(`node_modules/${name}`);
  }
}

beforeAll(() => {
  const exports = Object.entries(SPECIFIERS).map(
    ([name, specifier]) => `export * as ${name.replace('-', '_')} from '${specifier}';\n`,
  );
  project.write('everything.ts', exports.join(''));
  for (const name of ['everything', 'typed']) {
    cpSync(project.path(`${name}.ts`), project.path(`${name}.cts`));
  }
  for (const name of ['@types/node', 'cheerio', 'domutils']) project.link(`node_modules/${name}`);
  for (const name of ['undici', 'node-fetch']) project.link(`test/runtimes/node_modules/${name}`);
});

test('ES modules and .cts files compile with no types of any platform', () =>
  expectToCompile(['everything.ts', 'everything.cts', 'typed.ts', 'typed.cts'], {}));

test('the sources of the DOM library are accepted', () =>
  expectToCompile(['everything.ts', 'typed-sources.ts'], WEB));

test('the sources of Node, undici and node-fetch are accepted', () =>
  expectToCompile(['typed-sources.ts', 'other-fetches.ts'], { ...NODE, skipLibCheck: true }));

test("a Worker's streams and responses are accepted and given back", () => {
  project.link('test/runtimes/node_modules/@cloudflare/workers-types');
  project.write(
    'worker.ts',
    `import { HTMLRewriter } from 'taglex/rewriter';
    const rewriter = new HTMLRewriter().on('p', { element: (p) => p.append(new Response('')) });
    const reply: Response = rewriter.transform(new Response(''));
    export const status: number = rewriter.transform(reply).status;
    export const locked: boolean = rewriter.transform(new ReadableStream()).locked;
    export const piped: ReadableStream = new ReadableStream().pipeThrough(rewriter.toTransformStream());`,
  );
  return expectToCompile(['worker.ts'], { types: ['@cloudflare/workers-types'] });
});

test('a unified processor knows that the plugin gives hast', () => {
  lendRehype();
  project.write(
    'rehype.ts',
    `import rehypeRemark from 'rehype-remark';
    import rehypeStringify from 'rehype-stringify';
    import remarkStringify from 'remark-stringify';
    import rehypeParse, { type Root } from 'taglex/hast';
    import { unified } from 'unified';
    const processor = unified().use(rehypeParse, { fragment: true }).use(rehypeStringify);
    const root: Root = processor.parse('<p>');
    export const html: string = processor.stringify(root);
    export const isQuirky: boolean | undefined = root.data?.quirksMode;
    unified().use(rehypeParse).use(rehypeRemark).use(remarkStringify);
    // @ts-expect-error It is not supported.
    unified().use(rehypeParse, { verbose: true });`,
  );
  return expectToCompile(['rehype.ts'], NODE);
});

test('every example in the docs is strict TypeScript', async () => {
  lendRehype();
  const files = docsExamples.map(({ file, number, code }) => {
    const name = `${file.replace('/', '-')}-${number}.ts`;
    project.write(name, code);
    return name;
  });
  await expectToCompile(files, { ...NODE, skipLibCheck: true });
});
