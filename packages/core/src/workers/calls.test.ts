import { expect, onTestFinished, test } from 'vitest';
import { answerCalls, makeCalls } from './calls.ts';

test.each(['port1', 'port2'])(
  'a message that %s cannot read fails the waiting calls, and later ones work',
  async (end) => {
    const channel = new MessageChannel();
    const life = new AbortController();
    onTestFinished(() => life.abort());
    const api = { stall: () => new Promise(() => {}), double: (n: number) => 2 * n };
    answerCalls(api, channel.port2, life.signal);
    const calls = makeCalls<typeof api>(channel.port1, life.signal);
    const waiting = calls.stall();
    channel[end].dispatchEvent(new MessageEvent('messageerror'));
    await expect(waiting).rejects.toThrow('Memory may have run out');
    expect(await calls.double(2)).toBe(4);
  },
);
