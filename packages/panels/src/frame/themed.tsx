import type { ComponentProps, CSSProperties, ReactNode } from 'react';
import controls from '../controls/controls.css?raw';
import frame from './frame.css?raw';
import { usePanelOptions } from './panels-provider.tsx';
import parts from './parts.css?raw';

export interface StyleProps {
  /** For the outer element, as is `style`. */
  className?: string;
  style?: CSSProperties;
}

interface ThemedProps extends ComponentProps<'div'> {
  /** Our own classes, which come before the caller's. */
  look: string;
}

/** The root of every panel. React hoists the style sheet into the head, once, on a server too. */
export function Themed({ look, className = '', style, ...rest }: ThemedProps): ReactNode {
  const { theme, nonce } = usePanelOptions();
  return (
    <>
      <style href="facetry-panels" precedence="facetry" nonce={nonce}>
        {frame + controls + parts}
      </style>
      <div
        className={`facetry ${look} ${className}`}
        style={{ colorScheme: theme, ...style }}
        {...rest}
      />
    </>
  );
}
