import { cleanup } from '@testing-library/react';
import { afterEach, beforeAll, beforeEach, expect, inject } from 'vitest';
import { input } from './input.ts';

declare module 'vitest' {
  interface ProvidedContext {
    renderer?: string;
  }
}

document.body.style.margin = '0';

beforeAll(() => {
  const gl = new OffscreenCanvas(1, 1).getContext('webgl2')!;
  const info = gl.getExtension('WEBGL_debug_renderer_info')!;
  expect(gl.getParameter(info.UNMASKED_RENDERER_WEBGL)).toMatch(
    new RegExp(inject('renderer') ?? ''),
  );
  gl.getExtension('WEBGL_lose_context')!.loseContext();
});

beforeEach(async () => {
  // Real input and real workers update React whenever they like, as they do in an app.
  Object.assign(globalThis, { IS_REACT_ACT_ENVIRONMENT: false });
  // A pointer left by the test before would hover whatever comes to lie under it.
  await input({ move: [1279, 719] });
});

afterEach(cleanup);
