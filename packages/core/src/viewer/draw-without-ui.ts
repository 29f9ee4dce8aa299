import type { Object3D } from 'three';
import type { DrawScene } from '../frame/picture.ts';
import { isUi } from './scene-content.ts';
import type { Viewer } from './viewer.ts';

/** Draws a viewer's scene without its gizmos and markers. */
export function drawWithoutUi(viewer: Viewer): DrawScene {
  return (camera, pass) => {
    const hidden: Object3D[] = [];
    viewer.scene.traverseVisible((object) => isUi(object) && hidden.push(object));
    for (const object of hidden) object.visible = false;
    try {
      viewer.painter.draw(camera, pass);
    } finally {
      for (const object of hidden) object.visible = true;
    }
  };
}
