import { panelStory } from '../fixtures/panel-story.tsx';
import { LabelPanel } from '../index.ts';

export default { title: 'Panels/LabelPanel', component: LabelPanel };

export const Live = panelStory(LabelPanel, 'bunny');
