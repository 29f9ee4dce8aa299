// Builds the package when another project installs it from git. Installing the workspace's own
// dependencies runs this too, and needs no build.
import { execSync } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { sep } from 'node:path';

const here = realpathSync('.') + sep;
const caller = realpathSync(process.env.INIT_CWD ?? '.') + sep;

if (!caller.startsWith(here)) execSync('node scripts/build-package.ts', { stdio: 'inherit' });
