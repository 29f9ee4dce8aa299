import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import type { AddressInfo } from 'node:net';
import { delimiter } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';

/** What a user's own shell would have: nothing that points back into this workspace. */
const INHERITED =
  /^(npm_(package|lifecycle|command|execpath|config_(local_prefix|user_agent))|INIT_CWD|NODE_(ENV|PATH)|VITE|TEST$|CI$)/i;

const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !INHERITED.test(name))),
  PATH: process.env
    .PATH!.split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
  NEXT_TELEMETRY_DISABLED: '1',
  NO_COLOR: '1',
};

const running = new Set<ChildProcess>();

function start(command: string, cwd: string): { child: ChildProcess; output(): string } {
  // In a process group of its own, so that stopping it stops what it started.
  const child = spawn(command, {
    cwd,
    env,
    shell: true,
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  running.add(child);
  child.on('exit', () => running.delete(child));
  return { child, output: () => output };
}

/** Runs a command to its end and gives what it printed. */
export async function run(command: string, cwd: string): Promise<string> {
  const { child, output } = start(command, cwd);
  const [status] = await once(child, 'close');
  if (status !== 0) throw new Error(`${command} failed:\n${output()}`);
  return output();
}

/** Starts a server that takes `--port`, and gives its address once it answers. */
export async function serve(command: string, cwd: string): Promise<string> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  const { child, output } = start(`${command} --port ${port}`, cwd);
  const origin = `http://127.0.0.1:${port}`;
  while (child.exitCode === null) {
    if (
      await fetch(origin).then(
        (response) => response.text().then(() => true),
        () => false,
      )
    )
      return origin;
    await pause(200);
  }
  throw new Error(`${command} ended:\n${output()}`);
}

export async function stopAll(): Promise<void> {
  const stopping = [...running].map((child) => {
    process.kill(-child.pid!, 'SIGKILL');
    return once(child, 'exit');
  });
  await Promise.all(stopping);
}
