import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { isWanted, options, USAGE } from './runner/options.ts';
import { describeMachine, TABLE_HEAD, tableRow } from './runner/report.ts';
import type { Row, Suite } from './runner/row.ts';
import { runRow } from './runner/run-row.ts';
import { suites } from './suites.ts';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
const report: string[] = [];

/** Lines appear as they are measured, so an interrupted run keeps what it has. */
function print(line: string): void {
  console.log(line);
  report.push(line);
  if (options.out) writeFileSync(options.out, `${report.join('\n')}\n`);
}

async function runSuite(suite: Suite, rows: Row[]): Promise<void> {
  print(`\n## ${suite.name}\n\n${TABLE_HEAD}`);
  try {
    for (const row of rows) {
      const result = await runRow(row);
      if (typeof result.ours !== 'number') process.exitCode = 1;
      print(tableRow(result));
    }
    if (suite.describe) print(`\n${await suite.describe()}`);
  } finally {
    await suite.close?.();
  }
}

async function main(): Promise<void> {
  if (options.help) return console.log(USAGE);
  const chosen = (await Promise.all(suites.map((load) => load())))
    .map(({ suite }) => ({
      suite,
      rows: suite.rows.filter((row) => isWanted(suite.name, row.name)),
    }))
    .filter(({ rows }) => rows.length > 0);
  if (chosen.length === 0) throw new Error('No row matches. `pnpm bench --list` names them.');
  if (options.list) {
    for (const { suite, rows } of chosen) {
      for (const row of rows) console.log(`${suite.name}: ${row.name}`);
    }
    return;
  }
  if (!options.source && !options['no-build']) {
    execFileSync(process.execPath, ['scripts/build-package.ts', '--no-types'], {
      cwd: ROOT,
      stdio: ['ignore', 'ignore', 'inherit'],
    });
  }
  const subject = options.source ? 'the workspace source' : 'the built package';
  print(`Medians for ${subject} on ${describeMachine()}.`);
  for (const { suite, rows } of chosen) await runSuite(suite, rows);
}

await main();
