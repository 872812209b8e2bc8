// The language of a code block, as the usual highlighters name it on the block or around it.

import { Name } from '../../../assembly/names.js';
import { lookUpName } from '../../kernel/names.js';
import type { FlatTree } from '../../structure/flat-tree.js';
import { nameSet } from '../boxes.js';

const ATTRIBUTES = [
  'data-language',
  'data-lang',
  'data-code-language',
  'data-enlighter-language',
].map(lookUpName);
/** What comes before the language in a `class`. */
const CLASS_PREFIXES = [
  // Prism, highlight.js, Shiki, Docusaurus, Hugo, Jekyll, MkDocs, mdBook and prettify.
  'language-',
  'lang-',
  // MediaWiki, GitHub, Sphinx and Org.
  'mw-highlight-lang-',
  'highlight-(?:source-|text-)?',
  'src src-',
  // SyntaxHighlighter, pandoc, highlight.js, Hexo, docutils and GeSHi.
  'brush: ?',
  '(?:sourceCode|hljs|highlight|code) (?![\\w-]*[-_ ]?(?:highlight|translate|source|block|line|wrap|code))',
  // rustdoc.
  '(?=rust )|(?=rust$)',
].map((prefix) => new RegExp(`(?:^|\\s)(?:${prefix})([\\w+#.-]{1,40})(?:[\\s;]|$)`));
const LANGUAGE = /^[\w+#.-]{1,40}$/;
const NO_LANGUAGE =
  /^(?:default|none|nohighlight|null|undefined|generic|fallback|plain|plaintext|text)$/;
/** `lang-de` around a block more likely names the language of the page. */
const HUMAN_LANGUAGE = /^(?:ar|de|en|es|fr|it|ja|ko|nl|pt|ru|zh)(?:[-_]|$)/;
const IS_WRAPPER = nameSet('code div figure pre table tbody td tr');
/** A table with line numbers puts so many between the block and its language. */
const MOST_WRAPPERS = 7;

export class CodeLanguages {
  private readonly tree: FlatTree;
  /** Each wrapper is read once, however many blocks it has. */
  private readonly known = new Map<number, string>();

  constructor(tree: FlatTree) {
    this.tree = tree;
  }

  /** `inner` is the innermost of the `pre` and `code` elements that the block starts with. */
  of(inner: number): string {
    const { tree, known } = this;
    let element = inner;
    for (let up = 0; up <= MOST_WRAPPERS && IS_WRAPPER[tree.name(element)]; up++) {
      const language = known.get(element) ?? this.namedBy(element);
      known.set(element, language);
      if (language !== '') return NO_LANGUAGE.test(language) ? '' : language;
      element = tree.parent(element);
    }
    return '';
  }

  private namedBy(element: number): string {
    const { tree } = this;
    const classes = tree.attribute(element, Name.Class) ?? '';
    const names = [
      ...ATTRIBUTES.map((name) => tree.findAttribute(element, name)),
      ...CLASS_PREFIXES.map((prefix) => prefix.exec(classes)?.[1]),
      tree.name(element) === Name.Pre ? tree.attribute(element, Name.Lang) : undefined,
    ];
    const isLanguage = (name = ''): boolean => LANGUAGE.test(name) && !HUMAN_LANGUAGE.test(name);
    return names.find(isLanguage)?.toLowerCase() ?? '';
  }
}
