import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, MouseEvent, ReactNode } from 'react';
import { classNames } from './class-names.ts';
import './controls.css';

interface ButtonProps extends ComponentProps<'button'> {
  readonly icon?: LucideIcon;
  readonly look?: 'primary' | 'plain' | 'quiet';
}

/** A click leaves the focus where it was, so that Enter and Space go on playing the game. */
export function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}

export function Button({ icon: Icon, look = 'plain', className, children, ...rest }: ButtonProps): ReactNode {
  return (
    <button type="button" className={classNames('button', look, className)} onMouseDown={keepFocus} {...rest}>
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}

export function IconButton({ label, ...rest }: ButtonProps & { readonly label: string }): ReactNode {
  return (
    <Button
      look="quiet"
      aria-label={label}
      title={label}
      {...rest}
      className={classNames('icon', rest.className)}
    />
  );
}
