const FIELDS = 'textarea:read-write, input:read-write';

export interface DropListeners {
  onFile(file: File): void;
  onFolder(name: string): void;
}

/** Text that is dragged into a field is left to the browser, and elsewhere does nothing. */
function isForField({ target, dataTransfer }: DragEvent): boolean {
  const hasFiles = dataTransfer?.types.includes('Files');
  return !hasFiles && target instanceof Element && target.matches(FIELDS);
}

/** Takes a file that is dropped anywhere. The browser would leave the page for it, or for a URL. */
export function acceptDrops({ onFile, onFolder }: DropListeners): void {
  document.ondragover = (event) => {
    if (!isForField(event)) event.preventDefault();
  };
  document.ondrop = (event) => {
    if (isForField(event)) return;
    event.preventDefault();
    const item = Array.from(event.dataTransfer?.items ?? []).find(({ kind }) => kind === 'file');
    const file = item?.getAsFile();
    if (!file) return;
    if (item?.webkitGetAsEntry()?.isDirectory) onFolder(file.name);
    else onFile(file);
  };
}
