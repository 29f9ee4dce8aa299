import { panelStory } from '../fixtures/panel-story.tsx';
import { CameraPanel } from '../index.ts';

export default { title: 'Panels/CameraPanel', component: CameraPanel };

export const Live = panelStory(CameraPanel, 'bunny');
