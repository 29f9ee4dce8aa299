import { panelStory } from '../fixtures/panel-story.tsx';
import { ColorPanel } from '../index.ts';

export default { title: 'Panels/ColorPanel', component: ColorPanel };

export const Live = panelStory(ColorPanel, 'protein');
