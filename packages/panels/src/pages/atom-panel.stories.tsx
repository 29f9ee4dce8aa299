import { panelStory } from '../fixtures/panel-story.tsx';
import { AtomPanel } from '../index.ts';

export default { title: 'Panels/AtomPanel', component: AtomPanel };

export const Live = panelStory(AtomPanel, 'protein');
