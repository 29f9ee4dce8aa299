import { Vector3 } from 'three';
import { sceneBounds } from '../viewer/scene-content.ts';
import type { Viewer } from '../viewer/viewer.ts';
import { addSvg, type Overlay } from './overlay/overlay.ts';
import { PlaneHandle } from './overlay/plane-handle.ts';
import { nearestAxis, planeThrough } from './section-geometry.ts';
import type { Tool } from './tool.ts';

/** Shows a handle on each clip plane. If there is none, it first cuts away the nearer half. */
export function sectionTool(viewer: Viewer, overlay: Overlay, signal: AbortSignal): Tool {
  // Browsers ignore `touch-action` on the shapes inside an svg element.
  overlay.svg.style.touchAction = 'none';
  const group = addSvg(overlay.svg, 'g');
  const handles: PlaneHandle[] = [];
  let started = false;
  signal.addEventListener('abort', () => group.remove());
  return {
    draw() {
      const bounds = sceneBounds(viewer.scene, 'models');
      const { clipPlanes, setClipPlanes } = viewer.store.getState();
      const planes = bounds.isEmpty() ? [] : clipPlanes;
      if (!started && !bounds.isEmpty()) {
        started = true;
        const away = nearestAxis(viewer.camera.getWorldDirection(new Vector3()));
        const half = planeThrough(bounds.getCenter(new Vector3()), away);
        if (planes.length === 0) return setClipPlanes([half]);
      }
      for (const spare of handles.splice(planes.length)) spare.element.remove();
      planes.forEach((plane, n) =>
        (handles[n] ??= new PlaneHandle(viewer, group, n)).draw(plane, bounds),
      );
    },
  };
}
