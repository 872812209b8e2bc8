import sample from '../../examples/sample.html';
import type { Analysis } from './analyser.js';
import { byId, formatCount } from './elements.js';
import { showLinks } from './link-table.js';
import { clearRace, race } from './race.js';
import { showSource } from './source-view.js';
import { messageOf, runInWorker } from './tasks.js';

/** A textarea lays out all of its text, so longer input stays out of it. */
const EDITABLE_LENGTH = 50_000;

const editor = byId<HTMLTextAreaElement>('editor');
const raceButton = byId<HTMLButtonElement>('race');
const fileInput = byId<HTMLInputElement>('file');
/** Aborts the work on the present input when another comes. */
let work = new AbortController();

function formatSize(size: number): string {
  return size < 1e6 ? `${(size / 1e3).toFixed(1)} kB` : `${(size / 1e6).toFixed(1)} MB`;
}

function show(name: string, analysis: Analysis, signal: AbortSignal): void {
  const { size, tokenCount, links } = analysis;
  const counts = [formatCount(tokenCount, 'token'), formatCount(links.length, 'link')];
  byId('summary').textContent = `${name}: ${[formatSize(size), ...counts].join(', ')}`;
  showSource(analysis);
  showLinks(analysis);
  raceButton.disabled = size === 0;
  raceButton.onclick = async () => {
    raceButton.disabled = true;
    await race(analysis, signal);
    if (!signal.aborted) raceButton.disabled = false;
  };
}

async function load(name: string, content: string | File): Promise<string | undefined> {
  work.abort();
  work = new AbortController();
  const { signal } = work;
  raceButton.disabled = true;
  clearRace();
  try {
    const input = typeof content === 'string' ? content : await content.arrayBuffer();
    const analysis = await runInWorker<Analysis>('analyser.js', input, signal);
    show(name, analysis, signal);
    return analysis.text;
  } catch (error) {
    if (!signal.aborted) byId('summary').textContent = `${name} was not read: ${messageOf(error)}`;
    return undefined;
  }
}

async function replaceInput(name: string, content: string | File): Promise<void> {
  const text = await load(name, content);
  if (text !== undefined) editor.value = text.length <= EDITABLE_LENGTH ? text : '';
}

editor.oninput = () => load('Your HTML', editor.value);
editor.onpaste = (event) => {
  const text = event.clipboardData?.getData('text/plain') ?? '';
  if (text.length <= EDITABLE_LENGTH) return;
  event.preventDefault();
  replaceInput('Your HTML', text);
};
document.ondragover = (event) => event.preventDefault();
document.ondrop = (event) => {
  event.preventDefault();
  if (event.dataTransfer === null) return;
  const [file] = event.dataTransfer.files;
  replaceInput(file?.name ?? 'Your HTML', file ?? event.dataTransfer.getData('text/plain'));
};
byId('open').onclick = () => fileInput.click();
fileInput.onchange = () => {
  const [file] = fileInput.files ?? [];
  if (file !== undefined) replaceInput(file.name, file);
  // Otherwise the same file could not be chosen twice.
  fileInput.value = '';
};
byId('sample').onclick = () => replaceInput('The sample', sample);

replaceInput('The sample', sample);
