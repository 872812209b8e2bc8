// Each edit through the rewriter, and the same edit through the DOM.

import { HTMLRewriter } from 'taglex/rewriter';

const HTML = { html: true };
export const MARK = '<!--m-->';

export const EDITS = {
  setAttribute: (element) => element.setAttribute('data-m', '1'),
  removeAttribute: (element) => element.removeAttribute('id').removeAttribute('class'),
  remove: (element) => element.remove(),
  replace: (element) => element.replace(MARK, HTML),
  unwrap: (element) => element.removeAndKeepContent(),
  before: (element) => element.before(MARK, HTML),
  after: (element) => element.after(MARK, HTML),
  textBefore: (element) => element.before('t<&'),
  textAfter: (element) => element.after('t<&'),
  prepend: (element) => element.prepend('\nt<&'),
  append: (element) => element.append('t<&'),
  appendComment: (element) => element.append(MARK, HTML),
  setInnerContent: (element) => element.setInnerContent('t<&'),
};

/** Numbers each tag that makes an element, so that a DOM shows which are implied and which are copies. */
export function numbered(html, options) {
  let count = 0;
  const element = (each) => each.canHaveContent && each.setAttribute('data-n', count++);
  return new HTMLRewriter(options).on('*', { element }).transform(html);
}

export function rewriterFor(selector, edit, options) {
  return new HTMLRewriter(options).on(`:is(${selector})[data-n]`, { element: EDITS[edit] });
}

/**
 * Runs in a browser. Gives 'same', 'unwritable' if no HTML has the edited tree, or where they differ.
 */
export function compareInDom([html, selector, edit, output]) {
  const parse = (text) => new DOMParser().parseFromString(text, 'text/html');
  const expected = parse(html);
  const mark = () => expected.createComment('m');
  const inside = (element) => (element.content?.append ? element.content : element);
  const apply = {
    setAttribute: (element) => element.setAttribute('data-m', '1'),
    removeAttribute: (element) => ['id', 'class'].map((name) => element.removeAttribute(name)),
    remove: (element) => element.remove(),
    replace: (element) => element.replaceWith(mark()),
    unwrap: (element) => element.replaceWith(...element.childNodes),
    before: (element) => element.before(mark()),
    after: (element) => element.after(mark()),
    textBefore: (element) => element.before('t<&'),
    textAfter: (element) => element.after('t<&'),
    prepend: (element) => inside(element).prepend('\nt<&'),
    append: (element) => inside(element).append('t<&'),
    appendComment: (element) => inside(element).append(mark()),
    setInnerContent: (element) => inside(element).replaceChildren('t<&'),
  }[edit];
  const byNumber = Map.groupBy(expected.querySelectorAll('[data-n]'), (each) =>
    each.getAttribute('data-n'),
  );
  for (const [original, ...copies] of [...byNumber.values()].filter(([first]) =>
    first.matches(selector),
  )) {
    apply(original);
    // A copy has the attributes of its original, and is not made without that one's tag.
    if (edit.endsWith('Attribute')) copies.forEach(apply);
    else if (/remove|replace|unwrap/.test(edit))
      for (const copy of copies) copy.replaceWith(...copy.childNodes);
  }
  const spell = (root) => root.documentElement.outerHTML;
  const [wanted, got] = [spell(expected), spell(parse(output))];
  if (wanted === got) return 'same';
  const doctype = expected.compatMode === 'BackCompat' ? '' : '<!doctype html>';
  if (
    spell(parse(doctype + wanted.replace(/<(?:pre|textarea|listing)\b[^>]*>/g, '$&\n'))) !== wanted
  )
    return 'unwritable';
  let at = 0;
  while (wanted[at] === got[at]) at++;
  const around = (text) => text.slice(Math.max(at - 60, 0), at + 60);
  return { wanted: around(wanted), got: around(got) };
}
