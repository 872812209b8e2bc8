import { makeReport } from './browser-report.js';

makeReport().then((report) => postMessage(report));
