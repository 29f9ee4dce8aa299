import {
  DepthStencilFormat,
  DepthTexture,
  HalfFloatType,
  SRGBColorSpace,
  UnsignedByteType,
  UnsignedInt248Type,
  WebGLRenderTarget,
  type WebGLRenderer,
} from 'three';

/** A target that takes a scene just as a canvas does: sRGB bytes, with depth and stencil. */
export function sceneTarget(): WebGLRenderTarget {
  const depthTexture = new DepthTexture(1, 1, UnsignedInt248Type);
  depthTexture.format = DepthStencilFormat;
  const target = new WebGLRenderTarget(1, 1, {
    colorSpace: SRGBColorSpace,
    internalFormat: 'RGBA8',
    stencilBuffer: true,
    depthTexture,
  });
  // Without this mark three writes linear colour to a target, and ignores tone mapping.
  return Object.assign(target, { isXRRenderTarget: true });
}

/** A target for sums. Where half floats cannot be drawn to, bytes do, a level or two less exactly. */
export function meanTarget(renderer?: WebGLRenderer): WebGLRenderTarget {
  const precise = ['EXT_color_buffer_float', 'EXT_color_buffer_half_float'].some((name) =>
    renderer?.extensions.has(name),
  );
  const type = precise ? HalfFloatType : UnsignedByteType;
  return new WebGLRenderTarget(1, 1, { type, depthBuffer: false });
}

/** Copies the viewport of a byte target to a drawing buffer of that size. */
export function blitToCanvas(renderer: WebGLRenderer, source: WebGLRenderTarget): void {
  const gl = renderer.getContext() as WebGL2RenderingContext;
  renderer.setRenderTarget(source);
  const framebuffer = gl.getParameter(gl.FRAMEBUFFER_BINDING) as WebGLFramebuffer;
  renderer.setRenderTarget(null);
  // Chromium clears a buffer that it has handed over at the next clear or draw, which a blit is not.
  gl.clear(gl.COLOR_BUFFER_BIT);
  const { width, height } = source.viewport;
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, framebuffer);
  gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, gl.COLOR_BUFFER_BIT, gl.NEAREST);
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
}
