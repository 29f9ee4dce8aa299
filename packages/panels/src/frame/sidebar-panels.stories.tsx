import type { Meta, StoryObj } from '@storybook/react-vite';
import { AtomCloud, PickableMesh } from 'facetry';
import type { ComponentType } from 'react';
import { bunnyMesh } from '../../../../apps/demo/src/samples/bunny.ts';
import { proteinUrl } from '../../../../apps/demo/src/samples/protein.ts';
import { Workbench } from '../fixtures/workbench.tsx';
import * as panels from '../index.ts';

const PANELS = Object.fromEntries(
  Object.entries(panels).filter(([name]) => /.Panel$|ObjectList|Inspector/.test(name)),
);
const NAMES = Object.keys(PANELS);

type Args = panels.ObjectPanelProps & { panel: string };

/**
 * The panels of a sidebar take the same props: choose one under `panel`.
 * [The reference](?path=/docs/reference-panels--docs#components) says what each holds.
 */
const meta: Meta<Args> = {
  title: 'Panels/Sidebar panels',
  component: panels.MaterialPanel,
  subcomponents: { ObjectList: panels.ObjectList, Panel: panels.Panel },
  argTypes: {
    panel: {
      control: 'select',
      options: NAMES,
      description: 'The component that this page shows.',
    },
  },
  parameters: { docs: { subtitle: NAMES.join(', ') } },
};

export default meta;

export const OneAtATime: StoryObj<Args> = {
  args: { panel: 'MaterialPanel', defaultOpen: true },
  render({ panel, ...props }) {
    const Chosen = PANELS[panel] as ComponentType<panels.ObjectPanelProps>;
    const atoms = /Atom|Filter|Color|Inspector/.test(panel);
    return (
      <Workbench
        models={atoms ? <AtomCloud src={proteinUrl} /> : <PickableMesh data={bunnyMesh} />}
      >
        <Chosen key={`${props.defaultOpen}`} {...props} />
      </Workbench>
    );
  },
};
