import { X } from 'lucide-react';
import { useId, type ReactNode } from 'react';

interface DialogProps {
  title: string;
  wide?: boolean;
  onClose(): void;
  children: ReactNode;
}

function showModal(dialog: HTMLDialogElement | null): void {
  if (!dialog || dialog.open) return;
  dialog.showModal();
  dialog.querySelector<HTMLElement>('[data-autofocus]')?.focus();
}

/** The browser's own, which traps the focus and gives it back. */
export function Dialog({ title, wide, onClose, children }: DialogProps): ReactNode {
  const id = useId();
  return (
    <dialog
      ref={showModal}
      className={wide ? 'wide' : ''}
      aria-labelledby={id}
      closedby="any"
      onClose={onClose}
    >
      <form method="dialog" className="dialog-head">
        <h2 id={id}>{title}</h2>
        <button className="button" aria-label="Close">
          <X />
        </button>
      </form>
      {children}
    </dialog>
  );
}
