import { Toolbar } from '@base-ui/react/toolbar';
import { Tooltip } from '@base-ui/react/tooltip';
import type { LucideIcon } from 'lucide-react';
import { createContext, use, type ComponentProps, type ReactNode, type RefObject } from 'react';

export interface Popups {
  /** Popups stay inside the toolbar, so that they keep its theme and show in full screen. */
  container?: RefObject<HTMLElement | null>;
  side?: 'bottom' | 'inline-end';
}

export const PopupsContext = createContext<Popups>({});

export const FLOATING = {
  className: 'facetry-floating',
  positionMethod: 'fixed',
  sideOffset: 10,
} as const;

interface ToolButtonProps extends ComponentProps<typeof Toolbar.Button> {
  label: string;
  icon: LucideIcon;
  pressed?: boolean;
}

export function ToolButton({ label, icon: Icon, pressed, ...rest }: ToolButtonProps): ReactNode {
  const { container, side } = use(PopupsContext);
  const button = (
    <Toolbar.Button className="facetry-icon" aria-label={label} aria-pressed={pressed} {...rest} />
  );
  return (
    <Tooltip.Root disableHoverablePopup>
      <Tooltip.Trigger render={button}>
        <Icon />
      </Tooltip.Trigger>
      <Tooltip.Portal container={container}>
        <Tooltip.Positioner {...FLOATING} side={side}>
          <Tooltip.Popup className="facetry-tip">{label}</Tooltip.Popup>
        </Tooltip.Positioner>
      </Tooltip.Portal>
    </Tooltip.Root>
  );
}
