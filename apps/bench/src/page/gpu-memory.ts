const GL = WebGL2RenderingContext;

/** Sized formats by bytes a texel. Three channels are counted as four, as drivers store them. */
const FORMATS = {
  1: 'R8 R8I R8UI',
  2: 'RG8 RG8I RG8UI R16F R16I R16UI DEPTH_COMPONENT16',
  8: 'RG32F RG32I RG32UI RGB16F RGB16I RGB16UI RGBA16F RGBA16I RGBA16UI DEPTH32F_STENCIL8',
  16: 'RGB32F RGB32I RGB32UI RGBA32F RGBA32I RGBA32UI',
};

const TEXEL_BYTES = new Map(
  Object.entries(FORMATS).flatMap(([bytes, names]) =>
    names.split(' ').map((name) => [Reflect.get(GL, name) as number, Number(bytes)] as const),
  ),
);

const BINDINGS = new Map<number, number>([
  [GL.ARRAY_BUFFER, GL.ARRAY_BUFFER_BINDING],
  [GL.ELEMENT_ARRAY_BUFFER, GL.ELEMENT_ARRAY_BUFFER_BINDING],
  [GL.COPY_WRITE_BUFFER, GL.COPY_WRITE_BUFFER_BINDING],
  [GL.UNIFORM_BUFFER, GL.UNIFORM_BUFFER_BINDING],
  [GL.TEXTURE_2D, GL.TEXTURE_BINDING_2D],
  [GL.TEXTURE_3D, GL.TEXTURE_BINDING_3D],
  [GL.TEXTURE_2D_ARRAY, GL.TEXTURE_BINDING_2D_ARRAY],
]);

/** Counts the bytes of every buffer and texture from now on, less those deleted. */
export function watchGpuMemory(): () => number {
  const sizes = new Map<unknown, number>();

  function after(name: string, note: (gl: WebGL2RenderingContext, args: never[]) => void): void {
    const original = Reflect.get(GL.prototype, name);
    Reflect.set(GL.prototype, name, function (this: WebGL2RenderingContext, ...args: never[]) {
      original.apply(this, args);
      note(this, args);
    });
  }

  function record(gl: WebGL2RenderingContext, target: number, bytes: number): void {
    const binding = BINDINGS.get(target);
    if (binding && bytes > 0) sizes.set(gl.getParameter(binding), bytes);
  }

  after('bufferData', (gl, [target, data]) => {
    record(gl, target, (data as ArrayBufferView).byteLength ?? data);
  });
  for (const name of ['texStorage2D', 'texImage2D', 'texStorage3D', 'texImage3D']) {
    after(name, (gl, [target, , format, width, height, depth]) => {
      const texels = width * height * (name.endsWith('3D') ? depth : 1);
      record(gl, target, texels * (TEXEL_BYTES.get(format) ?? 4));
    });
  }
  after('deleteBuffer', (_, [buffer]) => sizes.delete(buffer));
  after('deleteTexture', (_, [texture]) => sizes.delete(texture));
  return () => [...sizes.values()].reduce((sum, bytes) => sum + bytes, 0);
}
