// What Chromium shows of a page without scripts or author styles, and what its DOM says about it.

import { launchChromium } from './chromium.js';

/** Runs in the browser. The frame runs no script, and the policy lets it request nothing. */
function load(html) {
  const page = document.querySelector('iframe').contentDocument;
  page.open();
  page.write(html);
  page.close();
  return page;
}

/** Runs in the browser. */
function textOf(html) {
  const page = load(html);
  // Forms and images can hide the properties of their owners.
  const all = (selector) => Document.prototype.querySelectorAll.call(page, selector);
  const { getAttribute, removeAttribute, setAttribute } = Element.prototype;
  const probe = document.createElement('p').style;
  for (const sheet of all('style')) sheet.disabled = true;
  for (const element of all('[style]')) {
    probe.cssText = getAttribute.call(element, 'style');
    removeAttribute.call(element, 'style');
    const display = probe.display === 'none' ? 'none' : '';
    setAttribute.call(element, 'style', `display: ${display}; white-space: ${probe.whiteSpace}`);
  }
  for (const element of all('[role=tabpanel], [hidden=until-found i]')) {
    removeAttribute.call(element, 'hidden');
    element.style.display = '';
  }
  // Chromium shows a variable as a letter from the block of mathematical italics.
  for (const variable of all('mi')) variable.style?.setProperty('text-transform', 'none');
  for (const details of all('details')) {
    details.removeAttribute('name');
    details.open = true;
  }
  // biome-ignore lint/performance/useDomNodeTextContent: what is rendered is the point.
  return Reflect.get(Document.prototype, 'body', page).innerText;
}

/** Runs in the browser. */
function metadataOf(html) {
  const page = new DOMParser().parseFromString(html, 'text/html');
  const all = (selector) =>
    [...Document.prototype.querySelectorAll.call(page, selector)].filter(
      (element) => element instanceof HTMLElement,
    );
  return {
    title: Reflect.get(Document.prototype, 'title', page),
    lang: all('html')[0].lang,
    meta: all('meta[content]').map((meta) => [
      meta.name,
      meta.getAttribute('property') ?? '',
      meta.getAttribute('itemprop') ?? '',
      meta.content,
    ]),
    links: all('link[href]').map((link) => ({
      rel: [...new Set([...link.relList].map((type) => type.toLowerCase()))],
      href: link.getAttribute('href'),
      type: link.type,
      hreflang: link.hreflang,
      sizes: link.sizes.value,
      title: link.title,
    })),
    jsonLd: all('script[type="application/ld+json"]').map((script) => script.text),
  };
}

export async function openContentOracle() {
  const browser = await launchChromium();
  const tab = await browser.newPage({ offline: true });
  await tab.setContent(`<meta http-equiv=Content-Security-Policy
    content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline' 'unsafe-eval'">
    <iframe sandbox=allow-same-origin width=1000></iframe>
    <script>${[load, textOf, metadataOf].join('\n')}</script>`);
  // Strings travel as JSON, which keeps lone surrogates.
  const run = (name) => async (pages) =>
    JSON.parse(
      await tab.evaluate(
        ([name, json]) => JSON.stringify(JSON.parse(json).map((html) => window[name](html))),
        [name, JSON.stringify(pages)],
      ),
    );
  return { texts: run('textOf'), metadata: run('metadataOf'), close: () => browser.close() };
}
