import { ProcessingInstruction } from 'domhandler';
import type { Doctype } from '../kernel/document-mode.js';

function quote(id: string): string {
  return id.includes('"') ? `'${id}'` : `"${id}"`;
}

export function createDoctype({ name, publicId, systemId }: Doctype): ProcessingInstruction {
  const parts = ['!DOCTYPE', name ?? ''];
  if (publicId) parts.push('PUBLIC', quote(publicId));
  else if (systemId) parts.push('SYSTEM');
  if (systemId) parts.push(quote(systemId));
  const node = new ProcessingInstruction('!doctype', parts.join(' '));
  node['x-name'] = name ?? '';
  node['x-publicId'] = publicId ?? '';
  node['x-systemId'] = systemId ?? '';
  return node;
}
