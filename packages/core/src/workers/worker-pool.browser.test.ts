import { ReadError } from '@facetry/formats/read-error.ts';
import { afterEach, expect, test } from 'vitest';
import { watchWorkers } from './fixtures/watch-workers.ts';
import { setWorkerFactory } from './worker-factory.ts';
import { WorkerPool } from './worker-pool.ts';

const pool = new WorkerPool({
  name: 'probe',
  load: () => import('./fixtures/probe.worker.ts?worker&inline'),
});
const small = { size: 1000 };
const big = { size: Infinity };
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

afterEach(() => setWorkerFactory(undefined));

test('fifty small jobs share one worker, keep their own state and leave nothing behind', async () => {
  const { live, started } = watchWorkers();
  const sessions = Array.from({ length: 50 }, () => pool.open(small));
  const counts = await Promise.all(sessions.map((session) => session.calls.count()));
  expect(counts).toEqual(Array(50).fill(1));
  expect(started).toEqual(['facetry-probe']);

  for (const session of sessions.slice(1)) session.close();
  await expect
    .poll(() => sessions[0].calls.where())
    .toMatchObject({ openSessions: 1, hasDocument: false });
  sessions[0].close();
  expect(live.size).toBe(0);
  await expect.poll(() => navigator.locks.query()).toEqual({ held: [], pending: [] });
});

test('big jobs get a worker each, up to a limit', async () => {
  const { live } = watchWorkers();
  const sessions = Array.from({ length: 9 }, () => pool.open(big));
  const places = await Promise.all(sessions.map((session) => session.calls.where()));
  expect(new Set(places.map((place) => place.thread)).size).toBe(6);
  for (const session of sessions) session.close();
  expect(live.size).toBe(0);
});

test('a cancelled big job stops in the middle of a loop, and small jobs never waited for it', async () => {
  const cancel = new AbortController();
  const channel = new BroadcastChannel('beats');
  let beats = 0;
  channel.onmessage = () => beats++;
  const spinning = pool.open({ ...big, signal: cancel.signal }).calls.spin('beats');
  await expect.poll(() => beats).toBeGreaterThan(0);
  const other = pool.open(small);
  expect(await other.calls.count()).toBe(1);
  other.close();

  cancel.abort();
  await expect(spinning).rejects.toMatchObject({ name: 'AbortError' });
  const isSilent = async () => {
    const before = beats;
    await pause(300);
    return beats === before;
  };
  await expect.poll(isSilent).toBe(true);
  channel.close();
});

test('a session closed before its worker has started leaves no worker', async () => {
  const { live } = watchWorkers();
  const session = pool.open(small);
  const call = session.calls.count();
  session.close();
  await expect(call).rejects.toMatchObject({ name: 'AbortError' });
  await pause(100);
  expect(live.size).toBe(0);
});

test('a worker started ahead serves the next job of any size, or ends when nobody waits', async () => {
  const { live, started } = watchWorkers();
  const [first, second, third] = [0, 1, 2].map(() => new AbortController());
  pool.prepare(first.signal);
  pool.prepare(second.signal);
  await expect.poll(() => live.size).toBe(1);
  first.abort();
  const session = pool.open(big);
  expect(await session.calls.count()).toBe(1);
  session.close();
  expect([started.length, live.size]).toEqual([1, 0]);

  pool.prepare(third.signal);
  await expect.poll(() => live.size).toBe(1);
  third.abort();
  expect(live.size).toBe(0);
});

test('a ReadError crosses from the worker whole', async () => {
  const session = pool.open(small);
  const error = await session.calls.refuse().catch((thrown) => thrown);
  session.close();
  expect(error).toBeInstanceOf(ReadError);
  expect(error).toMatchObject({ code: 'truncated', message: 'a.stl, byte 84: it ends early' });
});

test('a value that cannot be copied rejects its call, in either direction', async () => {
  const { calls, close } = pool.open(small);
  await expect(calls.uncopyable()).rejects.toMatchObject({ name: 'DataCloneError' });
  await expect(calls.count(() => {})).rejects.toMatchObject({ name: 'DataCloneError' });
  expect(await calls.count()).toBe(1);
  close();
});

test('moved arrays leave the worker instead of being copied', async () => {
  const session = pool.open(small);
  expect(await session.calls.give()).toEqual({ nested: [new Float32Array([1, 2, 3])] });
  expect(await session.calls.lengthLeft()).toBe(0);
  session.close();
});

test('a crash rejects every call on that worker, and the next job gets a new one', async () => {
  const [first, second] = [pool.open(small), pool.open(small)];
  const outcomes = await Promise.allSettled([second.calls.wait(), first.calls.crash()]);
  for (const { reason } of outcomes) expect(reason.message).toMatch(/"probe" worker stopped.*boom/);
  await expect(first.calls.count()).rejects.toThrow(/boom/);

  const next = pool.open(small);
  expect(await next.calls.count()).toBe(1);
  next.close();
});

test('a worker that is ended without a word still rejects its calls', async () => {
  const { live } = watchWorkers();
  const session = pool.open(big);
  await session.calls.count();
  await expect.poll(async () => (await navigator.locks.query()).pending.length).toBe(1);
  const waiting = session.calls.wait();
  for (const worker of live) worker.terminate();
  await expect(waiting).rejects.toThrow(/worker was ended/);
});

test('a factory supplies the workers by name', async () => {
  const { default: url } = await import('./fixtures/probe.worker.ts?worker&url');
  const { started } = watchWorkers();
  setWorkerFactory((name) => new Worker(url, { type: 'module', name: `own ${name}` }));
  const session = pool.open(small);
  expect(await session.calls.count()).toBe(1);
  session.close();
  expect(started).toEqual(['own probe']);
});

test('a worker that a Content Security Policy blocks gives an error with the remedy', async () => {
  const frame = document.body.appendChild(document.createElement('iframe'));
  const policy = frame.contentDocument.createElement('meta');
  Object.assign(policy, { httpEquiv: 'Content-Security-Policy', content: "worker-src 'self'" });
  frame.contentDocument.head.append(policy);
  setWorkerFactory(() => new frame.contentWindow.Worker(URL.createObjectURL(new Blob(['']))));
  await expect(pool.open(small).calls.count()).rejects.toThrow(/could not start.*setWorkerFactory/);
  frame.remove();
});
