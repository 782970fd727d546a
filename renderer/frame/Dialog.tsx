import { X } from 'lucide-react';
import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { IconButton } from '../controls/Button.tsx';
import { classNames } from '../controls/class-names.ts';
import { useT } from '../services/hooks.ts';
import type { DialogProps } from '../services/navigation.ts';
import { Notices, PassingNotice } from './Notices.tsx';
import './dialog.css';

interface FrameProps extends DialogProps {
  readonly title: string;
  readonly className?: string;
  /** Selects what gets the focus first. */
  readonly firstFocus?: string;
  readonly children: ReactNode;
}

/** The browser's modal dialog, which traps the focus, closes on Escape and gives the focus back. */
export function Dialog({
  title,
  className,
  firstFocus = '[data-first-focus]',
  onClose,
  children,
}: FrameProps): ReactNode {
  const t = useT();
  const titleId = useId();
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>(firstFocus)?.focus();
    return () => dialog?.close();
  }, [firstFocus]);
  return (
    <dialog
      ref={element}
      className={classNames('dialog', className)}
      aria-labelledby={titleId}
      onCancel={(event) => event.target === element.current && onClose()}
    >
      <div className="dialog-title">
        <div>
          <h2 id={titleId}>{title}</h2>
          <PassingNotice />
        </div>
        <IconButton icon={X} label={t('app.close')} onClick={onClose} />
      </div>
      {children}
      {/* All that is outside a modal dialog is out of reach. */}
      <Notices isInDialog />
    </dialog>
  );
}

/** The part that scrolls in a small window. One with nothing to focus inside can itself be focused. */
export function DialogBody({ isText, children }: { isText?: boolean; children: ReactNode }): ReactNode {
  return (
    <div className="dialog-body" tabIndex={isText ? 0 : undefined}>
      {children}
    </div>
  );
}

export function DialogActions({ children }: { children: ReactNode }): ReactNode {
  return <div className="dialog-actions">{children}</div>;
}
