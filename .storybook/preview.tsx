import type { Preview } from '@storybook/react-vite';
import { expectDrawn } from '../testing/expect-drawn.ts';

const testing = '__vitest_browser__' in globalThis;

const preview: Preview = {
  tags: ['autodocs'],
  parameters: {
    layout: 'fullscreen',
    a11y: { test: 'error' },
    controls: { expanded: true },
    // Source that is made from the args would print every typed array.
    docs: { source: { type: 'code' } },
  },
  decorators: [
    // Tests run on a CPU renderer, where every pixel counts.
    (Story, { viewMode, parameters }) => (
      <div
        style={{
          width: testing ? 560 : undefined,
          height: testing ? 240 : viewMode === 'docs' ? (parameters.height ?? 420) : '100vh',
          font: '14px/1.45 system-ui, sans-serif',
        }}
      >
        <Story />
      </div>
    ),
  ],
  async afterEach({ canvasElement, parameters }) {
    if (testing && parameters.draws !== false) await expectDrawn(canvasElement);
  },
};

export default preview;
