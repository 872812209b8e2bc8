// What a worker thread of the command runs.

import { workerData } from 'node:worker_threads';
import '../kernel/use-whole.js';
import { parseArguments, type Request } from './arguments.js';
import type { FolderBrief } from './check/folder-work.js';
import { type PrintBrief, recorderOf } from './print.js';
import { type Assignment, serve } from './threads.js';

const assignment: Assignment<PrintBrief | FolderBrief> = workerData;
const { brief } = assignment;
const request = parseArguments(brief.invocation) as Request;

await serve(
  assignment,
  'listing' in brief
    ? (await import('./check/folder-work.js')).readerOf(brief, request)
    : recorderOf(brief.pages, request),
);
