import { servePage } from './site.js';

const USAGE = 'Usage: npm run bench:page -- [port]';
const LAST_PORT = 65_535;

function refuse(problem: string): never {
  console.error(`${problem}\n${USAGE}`);
  process.exit(2);
}

const [port = '0', ...others] = process.argv.slice(2);
if (others.length > 0) refuse('Give one port at most.');
if (!/^\d+$/.test(port) || Number(port) > LAST_PORT) {
  refuse(`A port is a number from 0 to ${LAST_PORT}, not ${JSON.stringify(port)}.`);
}

const { url } = await servePage(Number(port)).catch((error: NodeJS.ErrnoException) => {
  if (error.syscall !== 'listen') throw error;
  const reason = error.code === 'EADDRINUSE' ? 'is in use' : `cannot be opened (${error.code})`;
  return refuse(`Port ${port} ${reason}. Choose another, or give none for any free one.`);
});
console.log(`The benchmark page is at ${url}`);
