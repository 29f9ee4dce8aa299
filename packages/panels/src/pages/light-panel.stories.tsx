import { panelStory } from '../fixtures/panel-story.tsx';
import { LightPanel } from '../index.ts';

export default { title: 'Panels/LightPanel', component: LightPanel };

export const Live = panelStory(LightPanel, 'bunny');
