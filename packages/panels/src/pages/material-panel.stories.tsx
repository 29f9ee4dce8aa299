import { panelStory } from '../fixtures/panel-story.tsx';
import { MaterialPanel } from '../index.ts';

export default { title: 'Panels/MaterialPanel', component: MaterialPanel };

export const Live = panelStory(MaterialPanel, 'bunny');
