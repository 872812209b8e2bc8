import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

/** The program named by `variable`, or else the first of `names` on the PATH. */
export function findProgram(variable: string, names: string[]): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const path =
    process.env[variable] ??
    names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (path === undefined) throw new Error(`Install ${names[0]}, or set ${variable} to its path.`);
  return path;
}

export const CHROMIUM_ARGUMENTS = [
  '--disable-gpu',
  '--disable-quic',
  '--disable-background-networking',
];

export function findChromium(): string {
  return findProgram('TAGLEX_CHROMIUM', ['chromium', 'chromium-browser', 'google-chrome']);
}

export function launchChromium(args: string[] = []) {
  return chromium.launch({
    executablePath: findChromium(),
    args: [...CHROMIUM_ARGUMENTS, ...args],
  });
}
