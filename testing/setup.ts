import { cleanup } from '@testing-library/react';
import { afterEach, beforeAll, beforeEach, expect, inject } from 'vitest';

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

beforeEach(() => {
  // Real input and real workers update React whenever they like, as they do in an app.
  Object.assign(globalThis, { IS_REACT_ACT_ENVIRONMENT: false });
});

afterEach(cleanup);
