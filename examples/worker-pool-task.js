// What each thread of worker-pool.js runs.

import { readFileSync } from 'node:fs';
import { extractLinks } from 'taglex';

/**
 * Returns counts, because whatever a thread returns is copied to the main one.
 * @param {string[]} paths
 */
export default function summarizePages(paths) {
  return paths.map((path) => {
    const links = extractLinks(readFileSync(path));
    const unlabelled = links.filter(({ label }) => label === '').length;
    return { path, links: links.length, unlabelled };
  });
}
