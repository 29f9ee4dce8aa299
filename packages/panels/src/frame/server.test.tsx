import { ModelViewer, ViewerProvider } from 'facetry';
import { renderToString } from 'react-dom/server';
import { expect, test } from 'vitest';
import { AllPanels } from '../fixtures/all-panels.tsx';

test('every panel renders on a server, with one copy of the style sheet', () => {
  const html = renderToString(
    <ViewerProvider>
      <ModelViewer src="/bunny.ply2" />
      <AllPanels />
    </ViewerProvider>,
  );
  expect(html.match(/<style/g)).toHaveLength(1);
  expect(html).toContain("&[aria-pressed='true']");
  expect(html).toContain('aria-label="Viewer toolbar"');
  expect(html).toContain('Field of view');
});
