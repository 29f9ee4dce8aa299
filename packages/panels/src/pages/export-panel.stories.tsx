import { panelStory } from '../fixtures/panel-story.tsx';
import { ExportPanel } from '../index.ts';

export default { title: 'Panels/ExportPanel', component: ExportPanel };

export const Live = panelStory(ExportPanel, 'bunny');
