import { byId } from './elements.js';
import { InputPanel } from './input-panel.js';
import { RacePanel } from './race-panel.js';
import { ResultsPanel } from './results-panel.js';
import { TextViewer } from './text-viewer.js';

const source = new TextViewer(byId('source'), 'Source');
const race = new RacePanel();
const results = new ResultsPanel({
  onChoose: ({ job }) => race.suggest(job),
  onVisit: (span) => source.visit(span),
});
const input = new InputPanel((loaded) => {
  source.show(loaded?.reading.text ?? '', loaded?.reading.colours);
  results.show(loaded?.content);
  race.show(loaded?.reading);
});

input.useSample();
