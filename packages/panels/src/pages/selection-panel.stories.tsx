import { panelStory } from '../fixtures/panel-story.tsx';
import { SelectionPanel } from '../index.ts';

export default { title: 'Panels/SelectionPanel', component: SelectionPanel };

export const Live = panelStory(SelectionPanel, 'bunny');
