import { AtomCloud, ModelViewer, PickableMesh, useViewer, ViewerProvider } from 'facetry';
import { renderToString } from 'react-dom/server';
import { expect, test } from 'vitest';

const Fov = () => <p>{useViewer((state) => state.camera.fov)}</p>;

test('a server renders a sized, labelled placeholder and can read the store', () => {
  const html = renderToString(
    <ViewerProvider>
      <ModelViewer label="Bracket <b>" style={{ height: 320 }}>
        <PickableMesh src="/part.stl" />
        <AtomCloud src="/grain.xyz" />
      </ModelViewer>
      <Fov />
    </ViewerProvider>,
  );
  expect(html).toContain('aria-label="Bracket &lt;b&gt;"');
  expect(html).toContain('height:320px');
  expect(html).toContain('<p>35</p>');
});

test('reading the store without a provider names the remedy', () => {
  expect(() => renderToString(<Fov />)).toThrow('<ViewerProvider>');
});
