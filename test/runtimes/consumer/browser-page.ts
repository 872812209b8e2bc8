import { makeReport } from './browser-report.js';

const workerReport = new Promise((resolve) => {
  const worker = new Worker(new URL('./browser-worker.js', import.meta.url), { type: 'module' });
  worker.onmessage = ({ data }) => resolve(data);
  worker.onerror = ({ message }) => resolve({ crash: message });
});

Promise.all([makeReport(), workerReport]).then((reports) =>
  fetch('/reports', { method: 'POST', body: JSON.stringify(reports) }),
);
