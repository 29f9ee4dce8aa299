import { vi } from 'vitest';

const GROUPS = {
  draws: ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'],
  compiles: ['compileShader'],
  bufferUploads: ['bufferData', 'bufferSubData'],
  textureUploads: ['texImage2D', 'texSubImage2D', 'texImage3D', 'texSubImage3D'],
} as const;

export type GlCalls = Record<keyof typeof GROUPS, unknown[][]>;

/** The arguments of the WebGL calls made while `act` runs. The calls still reach the browser. */
export async function glCallsDuring(act: () => unknown): Promise<GlCalls> {
  const groups = Object.entries(GROUPS).map(([group, names]) => ({
    group,
    spies: names.map((name) => vi.spyOn(WebGL2RenderingContext.prototype, name)),
  }));
  try {
    await act();
    const calls = groups.map(({ group, spies }) => [
      group,
      spies.map((it) => it.mock.calls).flat(),
    ]);
    return Object.fromEntries(calls) as GlCalls;
  } finally {
    for (const spy of groups.flatMap(({ spies }) => spies)) spy.mockRestore();
  }
}
