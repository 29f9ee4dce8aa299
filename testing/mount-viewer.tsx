import { render } from '@testing-library/react';
import {
  createViewerStore,
  ModelViewer,
  type ModelViewerProps,
  type ViewerHandle,
  type ViewerStore,
} from 'facetry';
import { createRef, type ReactNode } from 'react';
import { readPixels, type Pixels } from './pixels.ts';

export interface MountedViewer {
  store: ViewerStore;
  viewer: ViewerHandle;
  canvas: HTMLCanvasElement;
  /** What the viewer's `onError` has received. */
  errors: Error[];
  pixels(): Pixels;
  /** Renders other children, or props, and waits for the resting picture. */
  update(children: ReactNode, props?: ModelViewerProps): Promise<void>;
  unmount(): void;
}

/** Shows children in a small viewer at the page's top left, and waits for the resting picture. */
export async function mountViewer(
  children: ReactNode,
  { store = createViewerStore(), ...props }: ModelViewerProps = {},
): Promise<MountedViewer> {
  const ref = createRef<ViewerHandle>();
  const errors: Error[] = [];
  const element = (content: ReactNode, more?: ModelViewerProps): ReactNode => (
    <ModelViewer
      ref={ref}
      store={store}
      style={{ width: 200, height: 150 }}
      background="black"
      ambientOcclusion={false}
      onError={(error) => errors.push(error)}
      {...props}
      {...more}
    >
      {content}
    </ModelViewer>
  );
  const { container, rerender, unmount } = render(element(children));
  const viewer = ref.current!;
  await viewer.whenSettled();
  const canvas = container.querySelector('canvas')!;
  const update: MountedViewer['update'] = (content, more) => {
    rerender(element(content, more));
    return viewer.whenSettled();
  };
  return { store, viewer, canvas, errors, pixels: () => readPixels(canvas), update, unmount };
}
