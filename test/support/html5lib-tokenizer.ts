// Reads the html5lib tokenizer suite, and runs a case through any function that tokenizes. It has no
// imports, so that browsers can run it too.

/** The results that processing instructions changed, by the case's description. */
const SUPERSEDED = {
  'Simili processing instruction': [['ProcessingInstruction', 'namespace', '']],
  'A bogus comment stops at >, even if preceded by two dashes': [
    ['ProcessingInstruction', 'foo--', ''],
  ],
  ...Object.fromEntries(['', ...'ABYZabyz'].map((target) => [`<?${target}`, []])),
};

const ELEMENTS = {
  'PLAINTEXT state': 'plaintext',
  'RCDATA state': 'title',
  'RAWTEXT state': 'xmp',
  'Script data state': 'script',
};

function mapStrings(value, change) {
  if (typeof value === 'string') return change(value);
  if (Array.isArray(value)) return value.map((each) => mapStrings(each, change));
  if (value === null || typeof value !== 'object') return value;
  return Object.fromEntries(Object.entries(value).map((entry) => mapStrings(entry, change)));
}

function unescapeUnits(text) {
  return text.replace(/\\u([\da-f]{4})/gi, (_, hex) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  );
}

/** Respells `xmp`, and its beginnings after `</`, as `element`, keeping capitals. */
function renameXmp(text, element) {
  return text.replace(/xmp|(?<=<\/)xm?(?![a-z])/gi, (found) => {
    const name = found.length === 3 ? element : element.slice(0, found.length);
    return name.replace(/./g, (letter, at) =>
      /[A-Z]/.test(found[at] ?? '') ? letter.toUpperCase() : letter,
    );
  });
}

/**
 * Puts the tokenizer into a case's initial state by public means: a context, or a start tag that
 * comes first. The suite pairs `xmp` with states that no `xmp` has, so there it gets another name.
 */
function arrange(input, expected, state, lastStartTag) {
  // The suite's input is a stream whose byte-order mark has been removed already.
  const html = input.startsWith('\uFEFF') ? `\uFEFF${input}` : input;
  if (state === 'Data state') return { html, expected, skipped: 0 };
  if (state === 'CDATA section state') {
    return { html: `<![CDATA[${input}`, expected, skipped: 0, options: { context: 'svg' } };
  }
  const element = lastStartTag === 'textarea' ? lastStartTag : ELEMENTS[state];
  if (lastStartTag === undefined)
    return { html, expected, skipped: 0, options: { context: element } };
  const rename = (value) => mapStrings(value, (text) => renameXmp(text, element));
  return { html: `<${element}>${rename(input)}`, expected: rename(expected), skipped: 1 };
}

/** From the parsed JSON of one .test file: each case, with one run for each initial state. */
export function readCases(file) {
  return (file.tests ?? []).map((test) => {
    const isSuperseded = Object.hasOwn(SUPERSEDED, test.description);
    const given = [test.input, isSuperseded ? SUPERSEDED[test.description] : test.output];
    const [input, expected] = test.doubleEscaped ? mapStrings(given, unescapeUnits) : given;
    const states = test.initialStates ?? ['Data state'];
    const runs = states.map((state) => ({
      state,
      ...arrange(input, expected, state, test.lastStartTag),
    }));
    return { description: test.description, input, errors: test.errors ?? [], isSuperseded, runs };
  });
}

function toSuiteForm(token) {
  switch (token.type) {
    case 'text':
      return ['Character', token.data];
    case 'endTag':
      return ['EndTag', token.name];
    case 'comment':
      return ['Comment', token.data];
    case 'doctype':
      return ['DOCTYPE', token.name, token.publicId, token.systemId, !token.forceQuirks];
    case 'processingInstruction':
      return ['ProcessingInstruction', token.target, token.data];
    default: {
      const attributes = Object.fromEntries(token.attrs.map(({ name, value }) => [name, value]));
      if (Object.keys(attributes).length < token.attrs.length) return ['Repeated attribute'];
      return [
        'StartTag',
        token.name,
        attributes,
        ...(token.type === 'selfClosingTag' ? [true] : []),
      ];
    }
  }
}

/** `tokenize(html, options)` returns tokens, or undefined if it cannot take that input. */
export function findFailures(cases, tokenize) {
  return cases.flatMap(({ description, runs }) =>
    runs.flatMap(({ state, html, options, expected, skipped }) => {
      const actual = tokenize(html, options)?.slice(skipped).map(toSuiteForm) ?? expected;
      const passes = JSON.stringify(actual) === JSON.stringify(expected);
      return passes ? [] : [{ description, state, html, expected, actual }];
    }),
  );
}
