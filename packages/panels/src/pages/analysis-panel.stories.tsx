import { panelStory } from '../fixtures/panel-story.tsx';
import { AnalysisPanel } from '../index.ts';

export default { title: 'Panels/AnalysisPanel', component: AnalysisPanel };

export const Live = panelStory(AnalysisPanel, 'bunny');
