// Writes facetry.tgz. Packing runs `prepack`, which builds the package.
import { execSync } from 'node:child_process';
import { renameSync } from 'node:fs';
import manifest from '../package.json' with { type: 'json' };

execSync('npm pack --loglevel=warn', { stdio: ['ignore', 'ignore', 'inherit'] });
renameSync(`${manifest.name}-${manifest.version}.tgz`, 'facetry.tgz');
console.log('Wrote facetry.tgz');
