// Pages that declare their encoding in awkward ways. The Chromium tests confirm each answer.

const HTML = 'text/html';
const XHTML = 'application/xhtml+xml';
const XML = '<?xml version="1.0" encoding="koi8-r"?>';
const META = '<meta charset="windows-1251"/>';
const page = (head = '') => `<html xmlns="http://www.w3.org/1999/xhtml">${head}</html>`;
const bodyOf = (bytes) => `<body>${'a'.repeat(bytes - '<body>'.length)}`;
const content = (value) => `<meta http-equiv=content-type content='text/html; ${value}'>`;
const wide = Buffer.from(XML + page(META), 'utf16le');

/** The title, the page, its header, the encoding where the default is windows-1252, and its source. */
export const ENCODING_CASES = [
  ['an XML declaration', XML + page(), HTML, 'koi8-r'],
  ['a meta above an XML declaration', XML + page(META), HTML, 'windows-1251'],
  ['a header above both', XML + page(META), `${HTML};charset=gbk`, 'gbk', 'header'],
  ['a mark above a header', `\uFEFF${page()}`, `${HTML};charset=gbk`, 'utf-8', 'bom'],
  ['an unknown label in a header', page(META), `${HTML};charset=none`, 'windows-1251'],
  ['an unclosed quote in a header', page(META), `${HTML};charset="gb\\k`, 'gbk', 'header'],
  ['a header of two types', page(META), `text/plain;charset=gbk, ${HTML}`, 'windows-1251'],
  ['a loose declaration', `<?xml${' '.repeat(2000)}encoding\n= 'koi8-r'>`, HTML, 'koi8-r'],
  ['a declaration of UTF-16 in ASCII', XML.replace('koi8-r', 'utf-16'), HTML, 'utf-8'],
  ['a declaration after a space', ` ${XML}`, HTML, 'windows-1252', 'default'],
  ['a declaration in capitals', XML.replace('xml', 'XML'), HTML, 'windows-1252', 'default'],
  ['a space in its label', XML.replace('koi', ' koi'), HTML, 'windows-1252', 'default'],
  ['an encoding after its end', '<?xml?><p encoding="koi8-r">', HTML, 'windows-1252', 'default'],
  ['<?x in UTF-16LE', wide, HTML, 'utf-16le'],
  ['<?x in UTF-16BE', Buffer.from(wide).swap16(), XHTML, 'utf-16be'],
  ['a header above <?x', wide, `${HTML};charset=gbk`, 'gbk', 'header'],
  ['a meta from byte 1,023', bodyOf(1023) + META, HTML, 'windows-1251'],
  ['a meta from byte 1,024', bodyOf(1024) + META, HTML, 'windows-1252', 'default'],
  ['a long meta', `${bodyOf(1000)}<meta${' '.repeat(3000)}charset=gbk>`, HTML, 'gbk'],
  [
    'a meta after 1,400 bytes',
    `<p title=${'é'.repeat(700)}>${META}`,
    HTML,
    'windows-1252',
    'default',
  ],
  ['a stray quote after a label', content('charset=koi8-r"'), HTML, 'koi8-r'],
  ['a stray quote before one', content('charset="koi8-r'), HTML, 'windows-1252', 'default'],
  ['XHTML with a declaration', XML + page(META), XHTML, 'koi8-r'],
  ['XHTML with only a meta', page(META), XHTML, 'utf-8', 'default'],
  ['XHTML with a header', XML + page(), `${XHTML};charset=gbk`, 'gbk', 'header'],
].map(([title, page, contentType, name, source = 'document']) => ({
  title,
  bytes: Buffer.from(page),
  contentType,
  choice: { name, source },
}));
