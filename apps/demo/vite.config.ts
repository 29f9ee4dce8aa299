import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { sourceAliases } from '../../scripts/aliases.ts';

export default defineConfig({
  // The build runs from any folder of any static host.
  base: './',
  plugins: [react()],
  resolve: { alias: sourceAliases },
  // Vite reloads the page, and so drops the open file, when it meets a dependency late.
  optimizeDeps: { entries: ['index.html', '../../packages/core/src/**/*.worker.ts'] },
  // Older targets rewrite light-dark(), which then no longer follows the theme button.
  build: { cssTarget: ['chrome123', 'firefox120', 'safari17.5'], chunkSizeWarningLimit: 2000 },
});
