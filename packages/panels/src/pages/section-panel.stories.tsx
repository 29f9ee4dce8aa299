import { panelStory } from '../fixtures/panel-story.tsx';
import { SectionPanel } from '../index.ts';

export default { title: 'Panels/SectionPanel', component: SectionPanel };

export const Live = panelStory(SectionPanel, 'bunny');
