import { panelStory } from '../fixtures/panel-story.tsx';
import { Panel } from '../index.ts';

export default { title: 'Panels/Panel', component: Panel };

export const Live = panelStory(Panel, 'bunny', {
  title: 'Notes',
  note: 'optional',
  children: 'Your own controls go here.',
});
