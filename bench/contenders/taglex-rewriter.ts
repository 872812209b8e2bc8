import { HTMLRewriter } from 'taglex/rewriter';
import { rewriterJobs } from '../work/rewriter.js';

export const jobs = rewriterJobs(HTMLRewriter);
