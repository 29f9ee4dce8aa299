import { choosesView, linksOf, patched, Viewer, type ViewerOptions } from '@facetry/core';
import { Canvas } from '@react-three/fiber';
import {
  lazy,
  Suspense,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  useState,
  type CSSProperties,
  type ReactNode,
} from 'react';
import { Scene, type WebGLRenderer } from 'three';
import { AnyModel } from '../model/any-model.tsx';
import { StoreContext, useAnyStore } from '../store/viewer-provider.tsx';
import { ErrorBoundary } from './error-boundary.tsx';
import { DEFAULT_MESSAGES } from './messages.ts';
import type { ModelViewerProps } from './model-viewer-props.ts';
import { SelectionAnnouncer } from './selection-announcer.tsx';
import { useHeadStart } from './use-head-start.ts';
import { isolate, ViewerScene } from './viewer-scene.tsx';
import { ViewerSlot } from './viewer-slot.ts';
import { ViewerStatus } from './viewer-status.tsx';

const OrientationGizmo = lazy(() => import('../gizmo/orientation-gizmo.tsx'));

const FRAME: CSSProperties = { position: 'relative', overflow: 'hidden', outlineOffset: -2 };
/** Gives the viewer a height where the page gives it none. */
const SPACER: CSSProperties = { width: '100%', aspectRatio: '4 / 3', maxHeight: '100%' };
const LAYER: CSSProperties = { position: 'absolute', inset: 0 };
/** Layout size, so that a CSS transform does not resize the picture, and scrolling renders nothing. */
const MEASURE = { scroll: false, offsetSize: true };

/** A canvas with a camera, lights and controls, for models and any other fiber children. */
export function ModelViewer({ store: given, ...props }: ModelViewerProps): ReactNode {
  const store = useAnyStore(given);
  return (
    <StoreContext value={store}>
      <StoreViewer key={linksOf(store).key} {...props} store={store} />
    </StoreContext>
  );
}

function StoreViewer({
  store,
  src,
  readOptions,
  onLoad,
  onPick,
  onHover,
  onProgress,
  onError,
  onFrame,
  label,
  background = '#eef1f5',
  quality = 'auto',
  ambientOcclusion = true,
  outlines = false,
  controls,
  sensitivity,
  flySpeed,
  turntable,
  turntableSpeed,
  orientationGizmo,
  defaultCamera,
  messages: ownMessages,
  ref,
  children,
  style,
  ...rest
}: ModelViewerProps & Required<Pick<ModelViewerProps, 'store'>>): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const [slot] = useState(() => new ViewerSlot());
  const [scene] = useState(() => new Scene());
  const [firstCamera] = useState(defaultCamera);
  const [failure, setFailure] = useState<{ error: Error; fatal: boolean } | null>(null);
  const messages = patched(DEFAULT_MESSAGES, ownMessages);
  const fatal = failure?.fatal ?? false;
  const token = {};

  const show = (error: Error, isFatal = false): void => {
    setFailure({ error, fatal: isFatal });
    onError?.(error);
  };
  const forget = (error: Error): void => setFailure((now) => (now?.error === error ? null : now));
  const options: ViewerOptions = {
    background,
    quality,
    ambientOcclusion,
    outlines,
    onFrame,
    keepsView: choosesView(firstCamera),
    up: firstCamera?.up,
    words: { clipPlane: messages.clipPlane, minimumImage: messages.minimumImage },
    navigation: { controls, sensitivity, flySpeed, turntable, turntableSpeed },
    onError: (error, isFatal) => (isFatal ? show(error, true) : onError?.(error)),
  };
  const createRenderer = ({ canvas }: { canvas: unknown }): WebGLRenderer => {
    const parts = { element: element.current!, canvas: canvas as HTMLCanvasElement };
    slot.viewer = new Viewer({ ...parts, store, scene, options });
    return slot.viewer.fiberRenderer.proxy;
  };

  useLayoutEffect(() => {
    const { camera, setCamera } = store.getState();
    if (firstCamera && camera === linksOf(store).automaticCamera) setCamera(firstCamera);
  }, [store, firstCamera]);
  useLayoutEffect(() => {
    slot.setClosed(fatal);
    return () => slot.setClosed(true);
  }, [slot, fatal]);
  useLayoutEffect(() => {
    slot.viewer?.configure(options);
    slot.rendered(token);
  });
  useImperativeHandle(ref, () => slot.handle, [slot]);

  const events = { onLoad, onPick, onHover, onProgress };
  const model = src && <AnyModel id="model" src={src} readOptions={readOptions} {...events} />;
  useHeadStart(slot, [model, children]);
  return (
    <div
      ref={element}
      role="application"
      aria-label={label ?? messages.viewer}
      tabIndex={0}
      // A class that sets the size must not lose to an inline default.
      style={{ ...FRAME, ...(rest.className ? {} : { width: '100%', height: '100%' }), ...style }}
      {...rest}
    >
      <div style={SPACER} />
      {!fatal && (
        <ErrorBoundary onError={(error) => show(error, true)}>
          <Canvas
            gl={createRenderer}
            scene={scene}
            frameloop="demand"
            flat
            resize={MEASURE}
            style={LAYER}
          >
            <ViewerScene slot={slot} token={token}>
              {model}
              {isolate(children, { onError: (error) => show(error), onGone: forget })}
            </ViewerScene>
          </Canvas>
        </ErrorBoundary>
      )}
      {orientationGizmo && !fatal && (
        <ErrorBoundary onError={(error) => onError?.(error)}>
          <Suspense>
            <OrientationGizmo viewer={slot.handle} messages={messages} />
          </Suspense>
        </ErrorBoundary>
      )}
      <SelectionAnnouncer messages={messages} />
      <ViewerStatus messages={messages} failure={failure?.error ?? null} />
    </div>
  );
}
