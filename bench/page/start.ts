// Usage: npm run bench:page -- [port]

import { servePage } from './site.js';

const { url } = await servePage(Number(process.argv[2] ?? 0));
console.log(`The benchmark page is at ${url}`);
