// Runs every test. The browser tests go one at a time and leave a core idle, so the rest run beside
// them, and report afterwards.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';

const browser = spawn('vitest run --project browser', { shell: true, stdio: 'inherit' });
const rest = spawn('vitest run --project "!browser" 2>&1', { shell: true });

const [report, ...exits] = await Promise.all([
  text(rest.stdout),
  once(browser, 'close'),
  once(rest, 'close'),
]);
console.log(report);
process.exitCode = exits.every(([code]) => code === 0) ? 0 : 1;
