import { panelStory } from '../fixtures/panel-story.tsx';
import { Inspector } from '../index.ts';

export default { title: 'Panels/Inspector', component: Inspector };

export const Live = panelStory(Inspector, 'protein');
