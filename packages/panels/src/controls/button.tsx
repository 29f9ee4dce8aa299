import { Button as BaseButton } from '@base-ui/react/button';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface ButtonProps {
  label: string;
  icon?: LucideIcon;
  /** Makes it a toggle. */
  pressed?: boolean;
  disabled?: boolean;
  onClick(): void;
}

/** It keeps the focus when its own click disables it. */
export function Button({ label, icon: Icon, pressed, ...rest }: ButtonProps): ReactNode {
  return (
    <BaseButton className="facetry-button" aria-pressed={pressed} focusableWhenDisabled {...rest}>
      {Icon && <Icon />}
      {label}
    </BaseButton>
  );
}

export function IconButton(props: ButtonProps & { icon: LucideIcon }): ReactNode {
  const { label, icon: Icon, pressed, ...rest } = props;
  return (
    <BaseButton
      className="facetry-icon"
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      focusableWhenDisabled
      {...rest}
    >
      <Icon />
    </BaseButton>
  );
}
