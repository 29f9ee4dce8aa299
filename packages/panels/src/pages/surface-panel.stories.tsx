import { panelStory } from '../fixtures/panel-story.tsx';
import { SurfacePanel } from '../index.ts';

export default { title: 'Panels/SurfacePanel', component: SurfacePanel };

export const Live = panelStory(SurfacePanel, 'bunny');
