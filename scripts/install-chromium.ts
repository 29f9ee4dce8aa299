// Makes sure that there is a Chromium: one already here, else Debian's, else Playwright's.
// On Debian it also installs Mesa, whose llvmpipe is the tests' second renderer.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { chromium } from 'playwright';
import { findChromium, hasMesa } from './chromium.ts';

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

function installFromDebian(packages: string): boolean {
  const release = existsSync('/etc/os-release') ? readFileSync('/etc/os-release', 'utf8') : '';
  if (!/^ID="?debian/m.test(release)) return false;
  const apt = `${process.getuid?.() === 0 ? '' : 'sudo -n '}apt-get -qq`;
  return succeeds(`${apt} update && ${apt} install -y --no-install-recommends ${packages}`);
}

const isReady =
  findChromium() !== undefined ||
  existsSync(chromium.executablePath()) ||
  installFromDebian('chromium') ||
  succeeds('playwright install chromium');

if (!isReady) {
  console.error('Chromium could not be installed. Install it, or set CHROMIUM_PATH to it.');
  process.exit(1);
}

if (!hasMesa() && !installFromDebian('libegl1 libegl-mesa0 libgl1-mesa-dri libgles2')) {
  console.error('Mesa is not installed, so the tests on a second renderer are left out.');
}
