import { panelStory } from '../fixtures/panel-story.tsx';
import { TransformPanel } from '../index.ts';

export default { title: 'Panels/TransformPanel', component: TransformPanel };

export const Live = panelStory(TransformPanel, 'bunny');
