import { AtomCloud, PickableMesh, ViewerProvider } from 'facetry';
import { Profiler } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { expect, onTestFinished, test, vi } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { defectsFile } from '../../../../apps/demo/src/samples/defects.ts';
import { prismMesh } from '../../../../apps/demo/src/samples/prism.ts';
import { drag } from '../../../../testing/input.ts';
import { control, enter, press, violations } from '../../../../testing/page.ts';
import { AllPanels } from '../fixtures/all-panels.tsx';
import { mountPanels } from '../fixtures/mount-panels.tsx';
import { CameraPanel, ObjectList, PanelsProvider, SurfacePanel } from '../index.ts';

const prism = <PickableMesh id="a" data={prismMesh} />;

test.each(['light', 'dark'] as const)('every panel passes axe in the %s theme', async (theme) => {
  const { state } = await mountPanels(
    <>
      {prism}
      <AtomCloud id="b" src={defectsFile(3)} defaultColorBy="element" defaultFilter="c_pe >" />
    </>,
    <PanelsProvider theme={theme}>
      <AllPanels />
    </PanelsProvider>,
  );
  state().select('a', [0, 1]);
  state().labelSelection('Side');
  state().select('b', [4]);
  state().setClipPlanes([{ normal: [1, 0, 0], constant: 9 }]);
  await expect.element(page.getByText('Atom 4')).toBeVisible();
  await expect.element(page.getByText('A closed solid.')).toBeVisible();
  expect(await violations()).toEqual([]);
  const { backgroundColor } = getComputedStyle(control('group', 'Camera').element());
  expect(backgroundColor === 'rgb(255, 255, 255)').toBe(theme === 'light');
});

test('a point cloud is counted, filtered and exported as points, and has no surface', async () => {
  const scan = { positions: Float32Array.of(0, 0, 0, 1, 0, 1, 0, 1, 2), indices: Uint32Array.of() };
  const { state, entry } = await mountPanels(<PickableMesh id="a" data={scan} />, <AllPanels />);
  state().select('a', [2]);
  for (const text of ['3 points', '1 point selected', 'Point 2', 'Point 2 selected', 'XYZ']) {
    await expect.element(page.getByText(text, { exact: true })).toBeInTheDocument();
  }
  await enter('Show points where', 'z > 0');
  await expect.poll(() => entry().visibleCount).toBe(2);
  expect(page.getByRole('group', { name: /Surface|Analysis/ }).elements()).toEqual([]);
});

test('CSS variables on any ancestor set the colours', async () => {
  await mountPanels(
    prism,
    <div style={{ '--facetry-surface': 'rgb(1, 2, 3)' }}>
      <ObjectList />
    </div>,
  );
  expect(getComputedStyle(control('group', 'Objects').element()).backgroundColor).toBe(
    'rgb(1, 2, 3)',
  );
});

test('strings can be replaced, and numbers are read in the locale', async () => {
  const { state } = await mountPanels(
    prism,
    <PanelsProvider locale="de" messages={{ fieldOfView: 'Blickwinkel' }}>
      <CameraPanel />
    </PanelsProvider>,
  );
  await enter('Blickwinkel', '42,5');
  expect(state().camera.fov).toBe(42.5);
});

test('what a server rendered hydrates without a complaint', async () => {
  const app = (
    <ViewerProvider>
      <AllPanels />
    </ViewerProvider>
  );
  const container = document.body.appendChild(document.createElement('div'));
  container.innerHTML = renderToString(app);
  const complain = vi.spyOn(console, 'error');
  const root = hydrateRoot(container, app, { onRecoverableError: console.error });
  onTestFinished(() => {
    root.unmount();
    container.remove();
    complain.mockRestore();
  });
  await press('Camera');
  await expect.element(control('button', 'Camera')).toHaveAttribute('aria-expanded', 'false');
  expect(complain.mock.calls).toEqual([]);
});

test('orbiting renders no panel that does not show the camera', async () => {
  const rendered = vi.fn();
  const { state, viewer } = await mountPanels(
    <PickableMesh id="a" data={prismMesh} pickable={false} />,
    <Profiler id="panels" onRender={rendered}>
      <AllPanels />
    </Profiler>,
  );
  await expect.element(page.getByText('A closed solid.')).toBeVisible();
  await press('Camera');
  await expect.element(control('slider', 'Field of view')).not.toBeInTheDocument();
  await drag([
    [100, 75],
    [110, 75],
  ]);
  await viewer.whenSettled();
  const before = state().camera.position;
  rendered.mockClear();
  await drag([
    [100, 75],
    [150, 90],
  ]);
  await viewer.whenSettled();
  expect(state().camera.position).not.toEqual(before);
  expect(rendered).not.toHaveBeenCalled();
});

test('a setting that a prop controls is only asked for', async () => {
  const asked = vi.fn();
  await mountPanels(
    <PickableMesh data={prismMesh} cull="none" onCullChange={asked} />,
    <SurfacePanel />,
  );
  await control('radio', 'Back').click();
  expect(asked.mock.calls).toEqual([['back']]);
  await expect.element(control('radio', 'None')).toBeChecked();
});

test('Enter in a panel does not submit a form around it', async () => {
  const submit = vi.fn((event) => event.preventDefault());
  const { state } = await mountPanels(
    prism,
    <form onSubmit={submit}>
      <CameraPanel />
      <button>Send</button>
    </form>,
  );
  await enter('Field of view', '50');
  await userEvent.keyboard('{ArrowUp}');
  expect(state().camera.fov).toBe(51);
  expect(submit).not.toHaveBeenCalled();
});
