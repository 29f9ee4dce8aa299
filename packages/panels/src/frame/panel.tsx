import { Collapsible } from '@base-ui/react/collapsible';
import { ChevronRight } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { Themed, type StyleProps } from './themed.tsx';

export interface PanelProps extends StyleProps {
  /** Replaces the heading. */
  title?: string;
  /** A closed panel reads and computes nothing. Default true. */
  defaultOpen?: boolean;
}

interface OwnPanelProps extends PanelProps {
  title: string;
  /** Quiet text beside the heading. */
  note?: string;
  children?: ReactNode;
}

/** The frame of every panel: a heading that folds its contents away. */
export function Panel(props: OwnPanelProps): ReactNode {
  const { title, note, defaultOpen = true, children, ...look } = props;
  const id = useId();
  return (
    <Themed look="facetry-panel" role="group" aria-labelledby={id} {...look}>
      <Collapsible.Root defaultOpen={defaultOpen}>
        <Collapsible.Trigger className="facetry-heading">
          <span id={id}>{title}</span>
          <span className="facetry-note facetry-name">{note}</span>
          <ChevronRight />
        </Collapsible.Trigger>
        <Collapsible.Panel className="facetry-body">{children}</Collapsible.Panel>
      </Collapsible.Root>
    </Themed>
  );
}
