// Makes sure that there is a Chromium: one already here, else Debian's, else Playwright's.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { chromium } from 'playwright';
import { findChromium } from './chromium.ts';

function succeeds(command: string): boolean {
  console.error(`$ ${command}`);
  try {
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    execSync(command, { stdio: ['ignore', 2, 2], env });
    return true;
  } catch {
    return false;
  }
}

function installFromDebian(): boolean {
  const release = existsSync('/etc/os-release') ? readFileSync('/etc/os-release', 'utf8') : '';
  if (!/^ID="?debian/m.test(release)) return false;
  const apt = `${process.getuid?.() === 0 ? '' : 'sudo -n '}apt-get -qq`;
  return succeeds(`${apt} update && ${apt} install -y --no-install-recommends chromium`);
}

const isReady =
  findChromium() !== undefined ||
  existsSync(chromium.executablePath()) ||
  installFromDebian() ||
  succeeds('playwright install chromium');

if (!isReady) {
  console.error('Chromium could not be installed. Install it, or set CHROMIUM_PATH to it.');
  process.exit(1);
}
