// The trees that Chromium builds, in the format of `dump`.

import { launchChromium } from './chromium.js';
import { doctypeLabel, outline, PREFIXES } from './tree-dump.js';

/** Where Chromium's tree is not the Standard's. Each pattern covers all the markup of its kind. */
export const CHROMIUM_DEPARTURES = [
  { example: '\0<meta>', pattern: /(?:^|>)\s*\0/ },
  { example: '<\0', pattern: /<\0/ },
  { example: '<svg><desc><![CDATA[\0', pattern: /<!\[CDATA\[.*\0/s, isWrongInParse5: true },
  { example: '&#13;x', pattern: /&#13;/, isWrongInParse5: true },
  { example: '<?x\ra\n>', pattern: /<\?[\w-]+\r/, isWrongInParse5: true },
  { example: '<div><a is></div>x', pattern: /<[a-z][^>]*\sis[\s=/>]/i },
  { example: '<noscript><head><style>', pattern: /<noscript.*<head/s },
  { example: '<p><b><p></body> ', pattern: /<\/(?:body|html)>(?:<[^>]*>)*\s/ },
  { example: '<template><table><form>', pattern: /<template.*<form/s },
  { example: '<template><base><td>', pattern: /<template.*<(?:base|title|noframes)/s },
  {
    example: '<foreignObject><svg></foreignObject>x',
    pattern: /<foreignObject.*<svg.*<\/foreignObject/s,
  },
];

/** `DOMParser` also keeps the byte-order mark of a string, which taglex skips. */
export function mayDepart(html) {
  return html.startsWith('\uFEFF') || CHROMIUM_DEPARTURES.some(({ pattern }) => pattern.test(html));
}

/** Runs in the browser. */
function describeDomNode(node) {
  switch (node.nodeType) {
    case Node.TEXT_NODE:
      return { label: `"${node.data}"` };
    case Node.COMMENT_NODE:
      return { label: `<!-- ${node.data} -->` };
    case Node.PROCESSING_INSTRUCTION_NODE:
      return { label: `<?${node.target} ${node.data}>` };
    case Node.DOCUMENT_TYPE_NODE:
      return { label: doctypeLabel(node.name, node.publicId, node.systemId) };
    case Node.DOCUMENT_FRAGMENT_NODE:
      return { label: 'content', children: node.childNodes };
    default: {
      // A form's controls can hide its properties.
      const read = (type, name) => Reflect.get(type.prototype, name, node);
      return {
        label: `<${PREFIXES[read(Element, 'namespaceURI')]}${read(Element, 'localName')}>`,
        attributes: Array.from(read(Element, 'attributes'), ({ prefix, localName, value }) => [
          prefix ? `${prefix} ${localName}` : localName,
          value,
        ]),
        children: node instanceof HTMLTemplateElement ? [node.content] : read(Node, 'childNodes'),
      };
    }
  }
}

/** Runs in the browser. Strings travel as JSON, which keeps lone surrogates. */
function dumpInPage(json) {
  const parser = new DOMParser();
  const dumpOne = (html) =>
    outline(parser.parseFromString(html, 'text/html').childNodes, describeDomNode);
  return JSON.stringify(JSON.parse(json).map(dumpOne));
}

export async function openDomParser() {
  const browser = await launchChromium();
  const tab = await browser.newPage();
  await tab.addScriptTag({
    content:
      `const PREFIXES = ${JSON.stringify(PREFIXES)}; ${[outline, doctypeLabel, describeDomNode, dumpInPage].join('\n')}`
        // vitest rewrites the imported names inside these functions, and tsx names their closures.
        .replace(/__vite_ssr_import_\d+__\./g, '')
        .concat(';const __name = (closure) => closure;'),
  });
  return {
    dumpAll: async (pages) =>
      JSON.parse(await tab.evaluate((json) => window.dumpInPage(json), JSON.stringify(pages))),
    tab,
    close: () => browser.close(),
  };
}
