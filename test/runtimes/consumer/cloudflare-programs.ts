// Programs as people write them for Cloudflare. Each may log what it sees.

const HTML = { html: true };

const PROGRAMS = {
  links: (rewriter) =>
    rewriter.on('a[href], link[href]', {
      element: (each) => each.setAttribute('href', `/p?${each.getAttribute('href')}`),
    }),
  tags: (rewriter, log) =>
    rewriter.on('*:not(head)', {
      element: (each) => log(each.tagName, each.getAttribute('class')),
    }),
  head: (rewriter) =>
    rewriter.on('head', { element: (head) => head.append('<meta name=a>', HTML) }),
  body: (rewriter) => rewriter.on('body', { element: (body) => body.prepend('<i></i>', HTML) }),
  endOfBody: (rewriter) => rewriter.on('body', { element: (body) => body.append('<i></i>', HTML) }),
  scripts: (rewriter) => rewriter.on('script', { element: (script) => script.remove() }),
  sameScripts: (rewriter) =>
    rewriter.on('script', { text: (text) => text.replace(text.text, HTML) }),
  comments: (rewriter, log) =>
    rewriter.onDocument({ comments: (each) => log(each.text) ?? each.remove() }),
  cells: (rewriter, log) => rewriter.on('table > tr > td', { element: () => log('td') }),
  headlines(rewriter, log) {
    let buffer = '';
    return rewriter.on('title, h1', {
      text(chunk) {
        buffer += chunk.text;
        if (!chunk.lastInTextNode) return;
        log(buffer);
        buffer = '';
      },
    });
  },
};

async function run(Rewriter, program, page) {
  const logged = [];
  const rewriter = program(new Rewriter(), (...values) => void logged.push(values));
  const headers = { 'content-type': 'text/html; charset=utf-8' };
  const output = await rewriter.transform(new Response(page, { headers })).text();
  // lol-html writes an edited tag anew, where we keep its spaces.
  return `${program === PROGRAMS.links ? output.replace(/[\s/]+/g, '') : output}${JSON.stringify(logged)}`;
}

/** By program: the pages on which the two differ, each with what both have there. */
export async function findDifferences(Ours, Theirs, pages) {
  const differences = {};
  for (const [name, program] of Object.entries(PROGRAMS)) {
    differences[name] = [];
    for (const page of pages) {
      const [ours, theirs] = [
        await run(Ours, program, page.text),
        await run(Theirs, program, page.text),
      ];
      if (ours === theirs) continue;
      let at = 0;
      while (ours[at] === theirs[at]) at++;
      const around = (text) => text.slice(Math.max(at - 40, 0), at + 50);
      differences[name].push({ page: page.name, ours: around(ours), theirs: around(theirs) });
    }
  }
  return differences;
}
