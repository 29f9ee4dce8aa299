declare module 'draco3dgltf/draco_decoder_gltf_nodejs.js' {
  import type { DecoderModule } from 'draco3d';

  export default function createDecoderModule(options: {
    wasmBinary: ArrayBuffer;
    printErr(text: string): void;
  }): Promise<DecoderModule>;
}
