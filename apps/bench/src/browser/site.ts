import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { build, type Rolldown } from 'vite';
import { sourceAliases } from '../../../../scripts/aliases.ts';
import { PEERS_APART } from '../../../consumer-vite/peers-apart.ts';
import { HEIGHT, WIDTH } from '../page/views.ts';
import { options } from '../runner/options.ts';

const pathOf = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

const TYPES: Record<string, string> = { html: 'text/html', js: 'text/javascript' };

/** `measureUserAgentSpecificMemory` needs these, and ordinary pages do not have them. */
const ISOLATION = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

/** Serves the contenders' pages and their files from memory. */
export class Site {
  readonly #files = new Map<string, string | Uint8Array>();
  isIsolated = false;
  /** What has been served since this was last cleared, by path. */
  readonly served = new Map<string, string | Uint8Array>();

  readonly #server = createServer((request, response) => {
    const body = this.#files.get(request.url!);
    if (body !== undefined) this.served.set(request.url!, body);
    response.writeHead(body === undefined ? 404 : 200, {
      'Content-Type': TYPES[request.url!.split('.').at(-1)!] ?? 'application/octet-stream',
      ...(this.isIsolated && ISOLATION),
    });
    response.end(body);
  });

  addFile(name: string, bytes: Uint8Array): void {
    this.#files.set(`/files/${name}`, bytes);
  }

  /** The address of a module of page/, built for production on first use. */
  async pageOf(module: string): Promise<string> {
    const page = `/${module}/index.html`;
    if (!this.#files.has(page)) await this.#build(module);
    if (!this.#server.listening) await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}${page}`;
  }

  close(): void {
    this.#server.close();
  }

  async #build(module: string): Promise<void> {
    const built = { find: /^facetry$/, replacement: pathOf('../../../../dist/index.js') };
    const { output } = (await build({
      root: pathOf('../..'),
      base: `/${module}/`,
      configFile: false,
      logLevel: 'error',
      resolve: { alias: options.source ? sourceAliases : [built] },
      build: {
        write: false,
        reportCompressedSize: false,
        rolldownOptions: {
          input: pathOf(`../page/${module}`),
          output: { entryFileNames: 'page.js', codeSplitting: PEERS_APART },
        },
      },
    })) as Rolldown.RolldownOutput;
    for (const file of output) {
      this.#files.set(`/${module}/${file.fileName}`, 'code' in file ? file.code : file.source);
    }
    this.#files.set(
      `/${module}/index.html`,
      `<!doctype html><meta charset="utf-8"><body style="margin: 0; overflow: hidden">
       <main style="position: relative; width: ${WIDTH}px; height: ${HEIGHT}px"></main>
       <script type="module" src="page.js"></script>`,
    );
  }
}
