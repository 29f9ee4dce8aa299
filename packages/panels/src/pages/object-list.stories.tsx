import { panelStory } from '../fixtures/panel-story.tsx';
import { ObjectList } from '../index.ts';

export default { title: 'Panels/ObjectList', component: ObjectList };

export const Live = panelStory(ObjectList, 'bunny');
