// Bun's HTMLRewriter is native lol-html. This module runs under Bun. It decodes no references.

import { type Rewriter, rewriterJobs } from '../work/rewriter.js';

declare const HTMLRewriter: new () => Rewriter;

export const jobs = rewriterJobs(HTMLRewriter);
