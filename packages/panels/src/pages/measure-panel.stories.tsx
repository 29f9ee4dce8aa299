import { panelStory } from '../fixtures/panel-story.tsx';
import { MeasurePanel } from '../index.ts';

export default { title: 'Panels/MeasurePanel', component: MeasurePanel };

export const Live = panelStory(MeasurePanel, 'bunny');
