import { parseArgs } from 'node:util';

export const USAGE = `Usage: pnpm bench [filter...] [options]

A row runs if its suite and name contain every word of any one filter:
  pnpm bench "frame crystal 1M" "read ply"

  --list          name the rows and stop
  --source        measure the workspace source instead of the built package
  --no-build      measure the package that is already in dist/
  --ours          skip the peers
  --peer <name>   run only this peer (repeatable)
  --shots <dir>   save each contender's picture
  --out <file>    also write the report to a file

CHROMIUM_PATH picks the browser and CHROMIUM_FLAGS adds flags to it.`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  args: process.argv.slice(2).filter((argument) => argument !== '--'),
  options: {
    help: { type: 'boolean', short: 'h' },
    list: { type: 'boolean' },
    source: { type: 'boolean' },
    'no-build': { type: 'boolean' },
    ours: { type: 'boolean' },
    peer: { type: 'string', multiple: true },
    shots: { type: 'string' },
    out: { type: 'string' },
  },
});

export const options = { ...values, filters: positionals };

export function isWanted(suite: string, row: string): boolean {
  const words = `${suite} ${row}`.toLowerCase().split(/[\s,:]+/);
  const matches = (filter: string): boolean =>
    filter
      .toLowerCase()
      .split(/[\s,:]+/)
      .every((wanted) => words.some((word) => word.startsWith(wanted)));
  return positionals.length === 0 || positionals.some(matches);
}

export function isWantedPeer(name: string): boolean {
  if (values.ours) return false;
  return values.peer?.some((peer) => name.toLowerCase().includes(peer.toLowerCase())) ?? true;
}
