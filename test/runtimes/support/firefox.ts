// Playwright drives only its own build of Firefox, so an ordinary one is started here.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { findProgram } from '../../support/chromium.js';

const OFFLINE_PREFERENCES = {
  // Pages come from 127.0.0.1, so no service that a preference below misses can find its host.
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'app.normandy.enabled': false,
  'app.update.auto': false,
  'browser.newtabpage.enabled': false,
  'browser.region.network.url': '',
  'browser.safebrowsing.malware.enabled': false,
  'browser.safebrowsing.phishing.enabled': false,
  'browser.search.update': false,
  'browser.startup.homepage_override.mstone': 'ignore',
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'datareporting.usage.uploadEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.getAddons.cache.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
  'toolkit.telemetry.unified': false,
};

export async function startFirefox(argument) {
  const program = findProgram('TAGLEX_FIREFOX', ['firefox-esr', 'firefox']);
  const profile = mkdtempSync(join(tmpdir(), 'taglex-firefox-'));
  const preferences = Object.entries(OFFLINE_PREFERENCES).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`,
  );
  writeFileSync(join(profile, 'user.js'), preferences.join(''));
  const firefox = spawn(program, ['--headless', '--no-remote', '--profile', profile, argument], {
    stdio: ['ignore', 'ignore', 'pipe'],
    env: { ...process.env, MOZ_CRASHREPORTER_DISABLE: '1', MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
  });
  const exit = once(firefox, 'exit');
  await once(firefox, 'spawn');
  const close = async () => {
    firefox.kill();
    await exit;
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  };
  return { log: createInterface(firefox.stderr), close };
}

/** Returns a function that closes the browser. */
export async function openInFirefox(url) {
  return (await startFirefox(url)).close;
}
