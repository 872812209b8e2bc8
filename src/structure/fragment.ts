import { Name } from '../../assembly/names.js';
import type { Settings } from '../input/options.js';

/** The default context of a fragment is a template, which may hold anything. */
export function asFragment(settings: Settings): Settings {
  if (settings.contextName !== '') return settings;
  return { ...settings, context: Name.Template, contextName: 'template' };
}
