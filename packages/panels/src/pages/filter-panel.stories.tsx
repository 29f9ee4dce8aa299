import { panelStory } from '../fixtures/panel-story.tsx';
import { FilterPanel } from '../index.ts';

export default { title: 'Panels/FilterPanel', component: FilterPanel };

export const Live = panelStory(FilterPanel, 'protein');
